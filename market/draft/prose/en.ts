import { type Grammar, patterns } from './grammar.ts';

const modal =
  "(?: (?:should|would|will|could|can|must|needs to|has to|ought to|then|just|only|also|simply)|'d|'ll){0,2}";

const any = patterns({
  modal,
  it: `\\b(?:it|this|that|which|(?:the|this|my|a) (?:skill|agent|tool|assistant|bot))${modal}`,
  user: `\\b(?:i|you|we|they|someone|somebody|anyone|people|users?|(?:the|a|an) \\w+)${modal}`,
  joined: `(?:\\b(?:and|then|to|should|would|will)|,)${modal}`,
  me: ' (?:me|us|you|them|the user)',
  article:
    '(?=(?:an?|the|one|two|three|its|their|our|my|your|each|every|all|some|which|what|how|whether|who) )',
  thing: '(?!\\w+ (?:\\w+ )?(?:skill|tool|way|agent|bot|assistant|helper|checker|script)\\b)',
  judge:
    'flag|mark|warn|alert|treat|count|consider|classif|label|rate|grade|rank|score|call|deem|judge|highlight|escalat|reject|approve|fail|pass|qualif|mean|raise|page|report',
  compare:
    'above|below|over|under|exceed|more than|less than|fewer than|greater than|higher than|lower than|longer than|older than|shorter than|at least|at most|within|or more|or less|or fewer|beyond|outside|past|twice|double|half|[<>≥≤]',
  amount:
    '\\d|\\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twice|double|half|zero|a (?:day|week|month|year|third|quarter))\\b',
});

export const en: Grammar = {
  narration: any`
    ^(?:right now|currently|today|at the moment|so far|until now|every \w+,? (?:i|we)|last \w+|yesterday|first of all)\b
    \b(?:i|we)(?: have|'ve| had| once| already)? (?:tried|ran|got|used|spent|lost|keep(?! (?:all|this|that|it|these|them|the)\b)|kept|spend|waste|end up|had to|have to|was|were)\b
    ^(?:has|does|did|is|would|do) (?:any|some)(?:one|body)\b
    \b(?:by hand|manually)\b{gap}\b(?:tedious|tired|slow|hours|forever|pain)
    ^(?:not sure|i(?:'m| am) not sure|i wonder|no idea|i don't know|sorry|apologies)\b
    ^(?:someone|somebody|a colleague|people|my \w+) (?:said|says|mentioned|suggested|told)\b
    ^never again\b
    ^(?:our|my|the) (?:current|existing|old) [\w -]{1,30} (?:is|was|never|doesn't|keeps)\b`,
  complaint: any`
    ^(?:(?:ok|okay|so|well|honestly|ugh|basically),? )*(?:i|we|my|our|nobody|no one)\b
    ^(?:ok|okay|ugh|honestly|argh|sigh|anyone|got|never again|not sure)\b
    \b(?:tired of|sick of|fed up|nightmare|annoying|tedious|frustrating|a (?:pain|mess|headache)|(?:killing|drives?|driving|caught|bit) (?:me|us)|takes (?:ages|forever|hours))\b`,
  wish: any`\b(?:skill|would love|could (?:someone|somebody|we have)|(?:i|we)(?:['’]d| would)? (?:want|like|love|need|propose)|would be (?:great|nice|useful)|it (?:should|would))\b`,
  turn: any`
    ;\s
    ,? (?:but|and|though) (?=(?:please |it )?(?:(?:must|should|may|had better) (?:not|never)|never|don't|do not|shouldn't|mustn't)\b)
    , (?:and|but|while) (?=(?:anything|if|flag|mark|warn|treat)\b)`,
  clauses: [
    [
      'examples',
      any`^(?:so,? )?(?:for (?:example|instance)|e\.g\.|as an example|to illustrate|say\b|suppose|(?:an|one|a concrete) example|as a test)`,
    ],
    [
      'examples',
      any`^(?:so,? )?(?:for|with|given) .{3,60} (?:i|you|we)(?:'d| would) expect\b
      ^(?:so,? )?(?:if|when|given|with|for) [^,]*(?:\d|")[^,]*, (?:it|i|you|we|the \w+)(?:'d| would| should) (?:expect|get|give|return|say|see|be|show|come)`,
    ],
    [
      'completionCriteria',
      any`
        \b(?:done|finished|complete|ready|a success|good enough|working|accept it|sign off|ship it)\b,? (?:when|once|if|as soon as)\b
        \b(?:success|done) (?:means|is|looks like|would be)\b
        \b(?:be|am|'m) (?:happy|satisfied) (?:with it )?if it (?:\w+s|can)\b
        \b(?:acceptance test|definition of done|test of success) (?:is|would be)\b
        \bknow (?:that )?it(?:'s| is)? (?:works|working|right)\b
        \b(?:be|am|'m) (?:happy|satisfied) (?:when|once)\b
        ^(?:once|when|if)\b{gap}\b(?:it's|it is|we're|we are|call it|consider it) (?:done|finished|complete)\b`,
    ],
    [
      'forbidden',
      any`
        \b(?:must|should|shall|may|is to|ought to|had better|'d better|rather it did) (?:not|never)\b
        ^(?:no [\w -]{2,30}|nobody|nothing) (?:should|must|may)\b
        ^(?:and |but )?(?:for \w+(?: \w+){0,3}|whatever (?:you do|happens)|above all|pls|plz),? (?:never|don't|do not)\b
        \b(?:mustn't|shouldn't|under no circumstances|on no account|out of scope|off[- ]limits|not allowed|forbidden|prohibited)\b
        ^(?:(?:but|and|also|please|just|oh|obviously|importantly|however),? ){0,3}(?:never|don't|do not|avoid|refuse|no \w+ing)\b(?! (?:know|mind|worry|get me|have|think|care))
        (?:[,:] |\bplease )(?:never|don't|do not) (?!know|mind|worry|have|think)
        \b(?:don't|do not|never|wouldn't) want (?:it|the skill|this|any)\b
        {it} (?:never|won't|will not|does not|doesn't) (?:\w+ ){0,1}(?:change|modif|delet|send|writ|touch|edit|guess|giv|recommend|cover|appl|mak|contact|post|stor)
        \b(?:should|must) (?:stop|refuse|abort|give up|stay away|keep out|leave {gap} alone)\b
        ^(?:stop|abort|skip|leave out|exclude)\b{gap}\b(?:if|when|with|under)\b
        ^(?:if|when)\b{gap}, (?:just )?(?:stop|abort|refuse)\b
        \b(?:is|are)(?: not|n't) (?:part of (?:this|it|the)|(?:its|the skill's) job|in scope|wanted|needed here|covered)
        ^no [\w -]{3,40}(?:,? (?:please|pls|plz)| allowed| of any kind|, ever)\b
        \b(?:stays?|remains?) (?:with|up to) (?:a |the )?(?:human|person|people|us|me)\b
        \b(?:should|must|has to) (?:be|stay|remain) read-only
        \b(?:not trying|no intention of|not the (?:goal|aim|point)|not meant) (?:to|is|\w+ing)\b
        ^read-only\b
        ^(?:please )?(?:leave out\b|(?:keep|leave) {gap} (?:out of|alone\b))
        \b(?:has no business|(?:don't|do not) (?:need|expect) it to|(?:take care|be careful|make sure) (?:not to|never to))\b
        \bwithout ever\b
        \b(?:isn't|is not) (?:meant|supposed|intended) (?:to|for)\b`,
    ],
    [
      'criteria',
      any`
        \b(?:flag(?:s|ged)?|warns?|alerts?|marks?|marked|treats?|treated|considers?|considered|classif\w+|highlight\w*|escalate\w*|reject\w*)\b{gap}\b(?:if|when|whenever|once|unless|as)\b
        ^(?:if|when|whenever|once)\b{gap}\b(?:flag|warn|alert|mark|treat|consider|classif|counts? as|call (?:it|that|them)|we say|i'd say|it(?:'s| is) (?:a|an|too)\b|that(?:'s| is) (?:a|an|too)\b|escalat|reject)
        \b(?:is|as) (?:my|our|the) (?:line|limit|threshold|cut-?off|bar)\b
        \bdraw the line\b
        \b(?:counts?|qualif(?:y|ies)) as\b
        \b(?:threshold|cut-?off|rule of thumb|the rule|criterion|criteria|the bar) (?:is|are|should be|would be)\b
        \b(?:is|are) (?:an? )?(?:red flag|warning sign)
        ^(?:an? |the )[\w -]{1,30} (?:is|are) [\w"' -]{1,25} (?:if|when|once)\b`,
    ],
    [
      'criteria',
      any`(?:^|\s){compare}`,
      any`{amount}`,
      any`\b{judge}\w{0,3}\b(?<!\b(?:the|a|an|of|per) (?:\w+ )?\w+)
      ^(?:anything|any|if|when|over|under|above|below|more than|less than)\b
      ^[\w -]{2,24} = |\bonly (?:matters?|counts?|care)\b
      \b(?:is|are|be|as) (?:an? |too )?(?:bad|fine|ok|okay|risky|urgent|critical|suspicious|stale|late|slow|high|low|red|amber|green|healthy|problem|warning|concern|fail|pass|flagged)`,
    ],
  ],
  cues: [
    {
      field: 'outputSchema',
      things: 'after',
      pattern: any`
        \b(?:(?:the )?(?:output|response|result|json) )?(?:fields|columns|keys) (?:are|should be|would be|will be|named|called):?
        (?:\b(?:with|has|have|having) )(?:the |these |\w+ )?(?:following )?(?:fields|columns|keys)(?: for| named| called|:)?
        \b(?:as |in )?(?:an? )?json(?: object)? (?:with|containing)(?: the)?(?: fields| keys)?
        \b(?:each|every) (?:row|record|entry|line){modal} (?:has|have|holds?|contains?|carry|carries)`,
    },
    {
      field: 'inputs',
      things: 'after',
      pattern: any`
        (?:^|, |\bthat,? )(?:given|starting (?:from|with))(?! that)
        (?:{user}|^just|^|[:,] (?:just )?|\b(?:to|and|could|can|just) ) ?\b(?:give|hand|feed|pass|send|tell|show)s? (?:it|the skill|the agent)(?: just| only)?
        {user} (?:provide|suppl(?:y|ie)|enter|paste|upload|type|specif(?:y|ie)|input|pick|choose|select|put|drop|pass|plug|key|punch|throw|pop|chuck)s?(?: in)?(?= )(?! (?:and|or|of|is|are)\b)
        (?:^|\bto |\bjust )(?:provide|supply|enter|paste|upload|type in|put in|drop in|pass in)(?: in)? {article}
        \bfor (?:a|any|each) (?:given|chosen|specified)
        \b(?:all|what|the only thing) (?:it needs|{user} (?:have to |need to )?(?:give it|provide|supply|enter|type|paste|pick)s?(?: in)?)(?: from \w+)? (?:is|are)
        \b(?:lets? (?:me|you|us)|be able to|could just|can just) (?:enter|paste|upload|type|pick|choose|provide|give it)(?: in)?
        \bskill that,? (?:takes|accepts|given)
        ^(?:for|from) (?=an? [^,]{3,60}, (?:it|the skill|show|list|return|give|produce|generate|build)\b)
        \bask it about
        ^i have (?=an? [^,]{3,60} and (?:i )?(?:want|need|would like)\b)
        \b(?:users?|(?:the|an?) (?:requester|caller|analyst|operator)){modal} (?:give|send|hand over|name|select|state|say(?=s? which))s?(?= )
        \b(?:i|you|we){modal} (?:name|start with|only have to give)(?= )
        \bpoint(?:s|ed)? it (?:at|to)
        (?:{it}|^|\bshould) ?\b(?:starts? from|works? from|take|accept|receive|ask for|asks for|expect)s?(?: in)?(?: as input)?(?= )(?! (?:me|us|too|ages|forever|hours|days|a (?:while|lot|long)|about|half|\d+ (?:min|hour|day)))
        {it} (?:need|require)s?(?! to\b| (?:is|are) (?:all |already )?(?:in|on|at)\b)(?: from \w+)?(?: (?:is|are))?
        \b(?:the |its |my )?(?:only )?(?:inputs?|parameters?|arguments?) (?:is|are|would be|should be|will be)(?: just| only)?
        \bas (?:an )?inputs?,? (?:it takes|it needs|i give|you give)`,
    },
    {
      field: 'inputs',
      things: 'before',
      pattern: any` (?:go(?:es)? in\b(?! \w+ )|(?:is|are) the (?:only )?inputs?\b)`,
    },
    {
      field: 'dataSources',
      things: 'after',
      pattern: any`
        \b(?:the |all the |its )?(?:data|numbers|figures|information|everything|records|prices){modal} (?:comes?|is (?:all )?(?:in|from)|are (?:all )?(?:in|from)|lives? in|sits? in|(?:is|are|be) (?:taken|pulled|read|drawn) from)(?: from)?
        \b(?:the |its )?(?:data )?sources? (?:is|are|would be|should be|will be)
        \bfor (?:the )?data,? (?:it can |it should |just |we can )?use
        (?:{it}|{joined}|^) ?\b(?:read|consult|quer(?:y|ie)|scan|search|look (?:at|in|through|up)|looks (?:at|in|through|up)|rel(?:y|ies) on|draws? (?:on|from)|works? off|go(?:es)? (?:through|to|off)|(?:dig|comb|trawl|sift)s? through|pull|fetch)(?:e?s)?(?: (?:the )?data)?(?: from)?(?= )
        , (?:checks|uses) (?=(?:the|our|my) )
        {it} (?:grab|get|take|load|collect)s? (?:the |our |my )?\w+ from
        \bwe (?:keep|store|track|record) (?:all (?:of )?)?(?:this|that|it|these|them|the \w+) in
        ^(?:the|our|all the) \w+ (?:are|is|lives?|sits?) (?:all |already )?(?:stored |kept )?in (?=(?:our|my) )
        {it} (?:use|check)s?(?= )(?! (?:if|whether|that|for|each|every)\b)
        {it} (?:gets?|takes?) (?:its|the) (?:data|numbers|figures) from
        \b(?:using|against|(?<!\bkeep {gap})out of) (?=(?:the|our|my|their) )
        \b(?:everything|all|what|the data) (?:it|we|you) needs? (?:is|lives|sits) (?:all |already )?(?:in|on|at)
        \b(?:is|are|be) (?:drawn|taken|pulled|read|fetched|sourced) from
        \b(?:should|would|can|will|all) comes? from
        \b(?:based on|drawing on|(?:using |with )?data from|sourced from|pulled from|by reading|reading from)
        (?:^|, )using`,
    },
    {
      field: 'dataSources',
      things: 'before',
      pattern: any` (?:already )?(?:(?:has|have|holds?|contains?) (?:everything|all the|all it|the data|the numbers|what it needs)|(?:is|are|would be) the (?:only |main )?(?:data )?sources?\b)`,
    },
    {
      field: 'outputs',
      things: 'after',
      pattern: any`
        (?:{it}|{joined}|^) ?\b(?:return|produce|output(?!s? (?:is|are|should|would|will)\b)|generate|emit|yield|spits? out|(?:give|hand|send|report)s?{me}? back|(?:give|show|tell|hand|send|get)s?{me}(?! (?:it|to)\b)|(?:comes? back|repl(?:y|ies)|responds?|answers?|ends? up) with)s?(?= )
        (?:{it}|{joined}) (?:give|show|list|report|print|draft|write|create|build|prepare|suggest|make)s?(?: up| out)? {article}{thing}
        \b(?:what|all) (?:i|we|you)(?:'d| would)? (?:want|need|like|get|expect)(?: to (?:get|see))?(?: back| out(?: of it)?| in return| (?:at|in) the end)? (?:is|are)
        \b(?:i|we|you){modal} (?:end up|walk away|come away) with
        \b(?:i|we|you)(?:'d| would)? (?:want|need|like|expect)(?: to (?:get|have))? (?:back|out)
        \b(?:i|we)(?:'d| would)? (?:want|like|love|expect) to (?:get|receive)(?: back)?
        (?:\b(?:and|then|you|user)|(?:\b(?:and|so|so that|then)|,) (?:i|we|they)){modal} (?:get|receive)s?(?: back| out)?(?= )
        \b(?:the |its |my )?(?:end |final )?(?:outputs?|results?|answer|deliverable) (?:is|are|would be|should be|will be|should (?:contain|include|show|list))
        (?:^|, |\band )(?:i|we)(?:'d| would)?(?: just| really)? (?:want|like|love|need|expect)(?: to see)? (?=(?:an?|one|the) ){thing}
        \b(?:i|we)(?:'m|'re| am| are) (?:after|looking for|hoping for) (?=an? ){thing}
        \b(?:be (?:great|nice|handy|useful|good) to|want to be able to) (?:get|see|have)(?= ){thing}
        \b(?:want|need|like) to (?:know|see|find out) (?=(?:which|how (?:many|much|long|often)) )
        {it} (?:list|show|report|rank)s (?=\w+ \w)(?!(?:up|that|as|in|on|no)\b)
        \b(?:out comes?|what comes (?:out|back) (?:is|should be))`,
    },
    { field: 'outputs', things: 'before', pattern: any` (?:should )?comes? (?:out|back)\b(?! with)` },
  ],
  boundary: any`
    [:;]\s|\s[-–—]\s|—
    ,? (?:and |but |so |then )+(?:it|i|we|you|they|that's|that is|nothing else|the skill|the agent|have it|let it)\b
    , (?:lists?|shows?|returns?|gives?|finds?|tells?) (?=the |an? |me )
    , (?:it|i|we|you|the skill|the agent|this|then|so|but|because|since|nothing|please|if)\b
    \s(?:so that|so i|so we|because|in order to|as (?:an? |its |the )?(?:inputs?|outputs?|sources?)\b)
    ,? (?:and|to|then) (?:then )?(?:work|figure|find|compute|calculate|compare|check|see|decide|flag|sort|rank|group|match|build|count|run|turn|identify|estimate)(?:e?s)?\b(?! of)(?= (?:out|the|an?|it|them|each|every|whether|if|which|what|how|any|all|up)\b)`,
  trimmings: any`^(?:just|only|simply|and|from|back)\s|^[,: ]+|(?:[,.!?]|\s(?:and|then|should|would|will|it|the skill|that|which|to|have|let|please|too|as well|for (?:this|that|it)|from (?:me|you|the user)))\s*$`,
  and: any`,? (?:and|plus|\+|along with|together with|as well as) (?<!\bbetween [^,]{1,40} and )(?<!\b(?:start|first|before|profit|terms|pros) and )|, `,
  clausal: any`\b(?:if|when|unless|is|are|means|only|but|never|not|no)\b|n't`,
  vague: any`^(?:it|this|that|them|these|those|me|us|something|anything|everything|nothing|one|more|sense|time|a (?:lot|mess|difference|try|go|look|shot|skill|way)\b.*|(?:the )?(?:results?|answer|data|outputs?|same)|(?:to|if|will|would|i|we|the following|as follows|be|not|no|like|about|up|out|so|very|really|too)\b.*)$`,
  first: any`(?:^|(?<=[,:;] )|(?<=\b(?:it|should|would|will|to) ))(?:first(?:ly| off)?|to (?:start|begin)(?: with)?|(?:starts?|begins?) (?:by|with)|step one(?: is to)?|the first step is(?: to)?)\b,?`,
  next: any`
    (?:^|[,;] (?:and )?| and |(?<=\b(?:it|should|would|will)) )(?:only )?(?:then|after that|afterwards?|finally|lastly|at the end|after which|followed by|from there|once that(?:'s| is) done)\b,?
    (?:^|[,;] (?:and )?)(?:next|second(?:ly)?|third(?:ly)?|last)(?:,| (?=it |\w+ (?:the|an?|each|every|them|it)\b))`,
  sequence: any`, (?:and )?| and (?=\w+ (?:the|an?|it|them|each|every|its|their)\b|\w+s )| before (?=\w+ing )`,
  calls: any`^(?!.*\b(?:not|n't|unlike|similar|like §|instead|already|maybe|unrelated)\b).*(?:\b(?:calls?|calling|uses?|using|runs?|running|invokes?|via|with|through|from|by) §|§ (?:(?!is|was|has|seems|looks|sounds|exists)\w+s|for|to|can|should|would)\b)`,
  outcome: any`
    .\b(?:should|would|must|will|ought to) (?:\w+ )?(?:give|return|produce|show|say|yield|get|come|be|list|report|flag|find|output|print|answer|reply|tell|see|result|rank|mark|read)\b.
    .\b(?:expect(?:s|ed|ing)?|gives|returns|produces|yields|outputs|prints|reports|shows|says|answers|replies|responds|becomes|results in|comes? (?:back|out)|(?:i|you|we|and) gets?|(?:answer|result|output|verdict) (?:is|was))\b:? .
    ^(?:(?:it|i|you|we) )(?:should|would|expects?|returns|gives|says)\b
    \b(?:given|input|when)\b{gap}\b(?:then|output)\b.`,
};
