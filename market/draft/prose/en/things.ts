// Words that announce inputs, sources, outputs and fields.
import { type Cues, cue, type Grammar } from '../grammar.ts';

export const things: Pick<Grammar<Cues>, 'thingCues'> = {
  thingCues: [
    {
      field: 'outputSchema',
      things: 'after',
      pattern: {
        // Example: The columns are name, owner and age.
        fieldsAre: cue`\b(?:(?:the )?(?:output|response|result|json) )?(?:fields|columns|keys) (?:are|should be|would be|will be|named|called):?`,
        // Example: One table with the columns name, owner and age.
        withFields: cue`(?:\b(?:with|has|have|having) )(?:the |these |\w+ )?(?:following )?(?:fields|columns|keys)(?: for| named| called|:)?`,
        // Example: Ideally JSON containing name, owner and age.
        jsonWith: cue`\b(?:as |in )?(?:an? )?json(?: object)? (?:with|containing)(?: the)?(?: fields| keys)?`,
        // Example: Each row has a name and an owner.
        eachRowHas: cue`\b(?:each|every) (?:row|record|entry|line){modal} (?:has|have|holds?|contains?|carry|carries)`,
      },
    },
    {
      field: 'inputs',
      things: 'after',
      pattern: {
        // Example: Given a repository name, it does the rest.
        given: cue`(?:^|, |\bthat,? )(?:given|starting (?:from|with))(?! that)`,
        // Example: I give it a repository name.
        giveIt: cue`(?:{user}|^just|^|[:,] (?:just )?|\b(?:to|and|could|can|just) ) ?\b(?:give|hand|feed|pass|send|tell|show)s? (?:it|the skill|the agent)(?: just| only)?`,
        // Example: The user uploads a bank statement.
        userProvides: cue`{user} (?:provide|suppl(?:y|ie)|enter|paste|upload|type|specif(?:y|ie)|input|pick|choose|select|put|drop|pass|plug|key|punch|throw|pop|chuck)s?(?: in)?(?= )(?! (?:and|or|of|is|are)\b)`,
        // Example: Paste a stack trace.
        paste: cue`(?:^|\bto |\bjust )(?:provide|supply|enter|paste|upload|type in|put in|drop in|pass in)(?: in)? {article}`,
        // Example: It runs for a given repository.
        forAGiven: cue`\bfor (?:a|any|each) (?:given|chosen|specified)`,
        // Example: All I provide is a repository name.
        allItNeedsIs: cue`\b(?:all|what|the only thing) (?:it needs|{user} (?:have to |need to )?(?:give it|provide|supply|enter|type|paste|pick)s?(?: in)?)(?: from \w+)? (?:is|are)`,
        // Example: It lets me choose a date range.
        letMeEnter: cue`\b(?:lets? (?:me|you|us)|be able to|could just|can just) (?:enter|paste|upload|type|pick|choose|provide|give it)(?: in)?`,
        // Example: Picture a skill that takes: a ticker and a year.
        skillThatTakes: cue`\bskill that,? (?:takes|accepts|given)`,
        // Example: For a pull request, it should suggest a reviewer.
        forAThingShow: cue`^(?:for|from) (?=an? [^,]{3,60}, (?:it|the skill|show|list|return|give|produce|generate|build)\b)`,
        // Example: I ask it about a customer.
        askItAbout: cue`\bask it about`,
        // Example: I have a bank statement and I want to tidy up.
        iHaveAndWant: cue`^i have (?=an? [^,]{3,60} and (?:i )?(?:want|need|would like)\b)`,
        // Example: The analyst names a company.
        callerNames: cue`\b(?:users?|(?:the|an?) (?:requester|caller|analyst|operator)){modal} (?:give|send|hand over|name|select|state|say(?=s? which))s?(?= )`,
        // Example: I name a company.
        iStartWith: cue`\b(?:i|you|we){modal} (?:name|start with|only have to give)(?= )`,
        // Example: Point it at a folder.
        pointItAt: cue`\bpoint(?:s|ed)? it (?:at|to)`,
        // Example: It takes a repository name.
        itTakes: cue`(?:{it}|^|\bshould) ?\b(?:starts? from|works? from|take|accept|receive|ask for|asks for|expect)s?(?: in)?(?: as input)?(?= )(?! (?:me|us|too|ages|forever|hours|days|a (?:while|lot|long)|about|half|\d+ (?:min|hour|day)))`,
        // Example: It needs a repository name.
        itNeeds: cue`{it} (?:need|require)s?(?! to\b| (?:is|are) (?:all |already )?(?:in|on|at)\b)(?: from \w+)?(?: (?:is|are))?`,
        // Example: The input is a repository name.
        inputIs: cue`\b(?:the |its |my )?(?:only )?(?:inputs?|parameters?|arguments?) (?:is|are|would be|should be|will be)(?: just| only)?`,
        // Example: As input you give a repository name.
        asInput: cue`\bas (?:an )?inputs?,? (?:it takes|it needs|i give|you give)`,
      },
    },
    {
      field: 'inputs',
      things: 'before',
      pattern: {
        // Example: A bank statement goes in.
        goesIn: cue` (?:go(?:es)? in\b(?! \w+ )|(?:is|are) the (?:only )?inputs?\b)`,
      },
    },
    {
      field: 'dataSources',
      things: 'after',
      pattern: {
        // Example: The data lives in the billing database.
        dataLivesIn: cue`\b(?:the |all the |its )?(?:data|numbers|figures|information|everything|records|prices){modal} (?:comes?|is (?:all )?(?:in|from)|are (?:all )?(?:in|from)|lives? in|sits? in|(?:is|are|be) (?:taken|pulled|read|drawn) from)(?: from)?`,
        // Example: The source is the billing database.
        sourceIs: cue`\b(?:the |its )?(?:data )?sources? (?:is|are|would be|should be|will be)`,
        // Example: For data, use the billing database.
        forDataUse: cue`\bfor (?:the )?data,? (?:it can |it should |just |we can )?use`,
        // Example: It reads the audit log.
        itReads: cue`(?:{it}|{joined}|^) ?\b(?:read|consult|quer(?:y|ie)|scan|search|look (?:at|in|through|up)|looks (?:at|in|through|up)|rel(?:y|ies) on|draws? (?:on|from)|works? off|go(?:es)? (?:through|to|off)|(?:dig|comb|trawl|sift)s? through|pull|fetch)(?:e?s)?(?: (?:the )?data)?(?: from)?(?= )`,
        // Example: It wakes up, checks the audit log.
        commaChecks: cue`, (?:checks|uses) (?=(?:the|our|my) )`,
        // Example: It grabs the totals from the billing database.
        grabsFrom: cue`{it} (?:grab|get|take|load|collect)s? (?:the |our |my )?\w+ from`,
        // Example: We keep all of this in the team wiki.
        weKeepItIn: cue`\bwe (?:keep|store|track|record) (?:all (?:of )?)?(?:this|that|it|these|them|the \w+) in`,
        // Example: The invoices are stored in our shared drive.
        storedInOur: cue`^(?:the|our|all the) \w+ (?:are|is|lives?|sits?) (?:all |already )?(?:stored |kept )?in (?=(?:our|my) )`,
        // Example: It uses the audit log.
        itUses: cue`{it} (?:use|check)s?(?= )(?! (?:if|whether|that|for|each|every)\b)`,
        // Example: It takes its numbers from the ledger.
        getsItsDataFrom: cue`{it} (?:gets?|takes?) (?:its|the) (?:data|numbers|figures) from`,
        // Example: Match each payment against the ledger.
        against: cue`\b(?:using|against|(?<!\bkeep {gap})out of) (?=(?:the|our|my|their) )`,
        // Example: Everything it needs is in the audit log.
        allItNeedsIsIn: cue`\b(?:everything|all|what|the data) (?:it|we|you) needs? (?:is|lives|sits) (?:all |already )?(?:in|on|at)`,
        // Example: Totals are drawn from the ledger.
        drawnFrom: cue`\b(?:is|are|be) (?:drawn|taken|pulled|read|fetched|sourced) from`,
        // Example: Totals should come from the ledger.
        shouldComeFrom: cue`\b(?:should|would|can|will|all) comes? from`,
        // Example: A forecast based on past orders.
        basedOn: cue`\b(?:based on|drawing on|(?:using |with )?data from|sourced from|pulled from|by reading|reading from)`,
        // Example: Using past orders, it does the rest.
        using: cue`(?:^|, )using`,
      },
    },
    {
      field: 'dataSources',
      things: 'before',
      pattern: {
        // Example: The audit log has everything.
        hasEverything: cue` (?:already )?(?:(?:has|have|holds?|contains?) (?:everything|all the|all it|the data|the numbers|what it needs)|(?:is|are|would be) the (?:only |main )?(?:data )?sources?\b)`,
      },
    },
    {
      field: 'outputs',
      things: 'after',
      pattern: {
        // Example: It returns a table of owners.
        itReturns: cue`(?:{it}|{joined}|^) ?\b(?:return|produce|output(?!s? (?:is|are|should|would|will)\b)|generate|emit|yield|spits? out|(?:give|hand|send|report)s?{me}? back|(?:give|show|tell|hand|send|get)s?{me}(?! (?:it|to)\b)|(?:comes? back|repl(?:y|ies)|responds?|answers?|ends? up) with)s?(?= )`,
        // Example: It should draft a reply.
        itDrafts: cue`(?:{it}|{joined}) (?:give|show|list|report|print|draft|write|create|build|prepare|suggest|make)s?(?: up| out)? {article}{thing}`,
        // Example: What I want is a table of owners.
        whatIWantIs: cue`\b(?:what|all) (?:i|we|you)(?:'d| would)? (?:want|need|like|get|expect)(?: to (?:get|see))?(?: back| out(?: of it)?| in return| (?:at|in) the end)? (?:is|are)`,
        // Example: I walk away with a table of owners.
        walkAwayWith: cue`\b(?:i|we|you){modal} (?:end up|walk away|come away) with`,
        // Example: I want back a table of owners.
        wantBack: cue`\b(?:i|we|you)(?:'d| would)? (?:want|need|like|expect)(?: to (?:get|have))? (?:back|out)`,
        // Example: I would like to receive a table of owners.
        wantToGet: cue`\b(?:i|we)(?:'d| would)? (?:want|like|love|expect) to (?:get|receive)(?: back)?`,
        // Example: One click and I get a table of owners.
        andGet: cue`(?:\b(?:and|then|you|user)|(?:\b(?:and|so|so that|then)|,) (?:i|we|they)){modal} (?:get|receive)s?(?: back| out)?(?= )`,
        // Example: The output is a table of owners.
        outputIs: cue`\b(?:the |its |my )?(?:end |final )?(?:outputs?|results?|answer|deliverable) (?:is|are|would be|should be|will be|should (?:contain|include|show|list))`,
        // Example: I need a table of owners.
        iWantA: cue`(?:^|, |\band )(?:i|we)(?:'d| would)?(?: just| really)? (?:want|like|love|need|expect)(?: to see)? (?=(?:an?|one|the) ){thing}`,
        // Example: I'm looking for a table of owners.
        lookingFor: cue`\b(?:i|we)(?:'m|'re| am| are) (?:after|looking for|hoping for) (?=an? ){thing}`,
        // Example: It would be nice to see a table of owners.
        niceToSee: cue`\b(?:be (?:great|nice|handy|useful|good) to|want to be able to) (?:get|see|have)(?= ){thing}`,
        // Example: I want to know which branches have gone stale.
        wantToKnow: cue`\b(?:want|need|like) to (?:know|see|find out) (?=(?:which|how (?:many|much|long|often)) )`,
        // Example: It lists stale branches.
        itLists: cue`{it} (?:list|show|report|rank)s (?=\w+ \w)(?!(?:up|that|as|in|on|no)\b)`,
        // Example: Out comes a table of owners.
        outComes: cue`\b(?:out comes?|what comes (?:out|back) (?:is|should be))`,
      },
    },
    {
      field: 'outputs',
      things: 'before',
      pattern: {
        // Example: A table of owners comes out.
        comesOut: cue` (?:should )?comes? (?:out|back)\b(?! with)`,
      },
    },
  ],
};
