// Clauses that are an item of a field as they stand.
import { type Cues, cue, type Grammar } from '../grammar.ts';

export const clauses: Pick<Grammar<Cues>, 'clauses' | 'outcome'> = {
  clauses: [
    [
      'examples',
      {
        // Example: For example, a week with no sales gives an empty table.
        forExample: cue`^(?:so,? )?(?:for (?:example|instance)|e\.g\.|as an example|to illustrate|say\b|suppose|(?:an|one|a concrete) example|as a test)`,
      },
    ],
    [
      'examples',
      {
        // Example: For an empty folder I would expect an empty report.
        iWouldExpect: cue`^(?:so,? )?(?:for|with|given) .{3,60} (?:i|you|we)(?:'d| would) expect\b`,
        // Example: If I enter 42, it should return the invoice.
        givenValueThenResult: cue`^(?:so,? )?(?:if|when|given|with|for) [^,]*(?:\d|")[^,]*, (?:it|i|you|we|the \w+)(?:'d| would| should) (?:expect|get|give|return|say|see|be|show|come)`,
      },
    ],
    [
      'completionCriteria',
      {
        // Example: It is done when every row has an owner.
        doneWhen: cue`\b(?:done|finished|complete|ready|a success|good enough|working|accept it|sign off|ship it)\b,? (?:when|once|if|as soon as)\b`,
        // Example: Success means every row has an owner.
        successMeans: cue`\b(?:success|done) (?:means|is|looks like|would be)\b`,
        // Example: I would be happy if it catches the duplicates.
        happyIf: cue`\b(?:be|am|'m) (?:happy|satisfied) (?:with it )?if it (?:\w+s|can)\b`,
        // Example: The acceptance test is a clean run on the archive.
        acceptanceTest: cue`\b(?:acceptance test|definition of done|test of success) (?:is|would be)\b`,
        // Example: We know it works when the totals match.
        knowItWorks: cue`\bknow (?:that )?it(?:'s| is)? (?:works|working|right)\b`,
        // Example: I will be satisfied once the totals match.
        happyWhen: cue`\b(?:be|am|'m) (?:happy|satisfied) (?:when|once)\b`,
        // Example: Once the totals match, we are done.
        onceThenDone: cue`^(?:once|when|if)\b{gap}\b(?:it's|it is|we're|we are|call it|consider it) (?:done|finished|complete)\b`,
      },
    ],
    [
      'forbidden',
      {
        // Example: It must not email customers.
        mustNot: cue`\b(?:must|should|shall|may|is to|ought to|had better|'d better|rather it did) (?:not|never)\b`,
        // Example: No customer names should appear in the report.
        nobodyShould: cue`^(?:no [\w -]{2,30}|nobody|nothing) (?:should|must|may)\b`,
        // Example: Whatever you do never email customers.
        whateverYouDo: cue`^(?:and |but )?(?:for \w+(?: \w+){0,3}|whatever (?:you do|happens)|above all|pls|plz),? (?:never|don't|do not)\b`,
        // Example: The payroll folder is off limits.
        offLimits: cue`\b(?:mustn't|shouldn't|under no circumstances|on no account|out of scope|off[- ]limits|not allowed|forbidden|prohibited)\b`,
        // Example: Avoid medical advice.
        openingNever: cue`^(?:(?:but|and|also|please|just|oh|obviously|importantly|however),? ){0,3}(?:never|don't|do not|avoid|refuse|no \w+ing)\b(?! (?:know|mind|worry|get me|have|think|care))`,
        // Example: One more thing: never email customers.
        laterNever: cue`(?:[,:] |\bplease )(?:never|don't|do not) (?!know|mind|worry|have|think)`,
        // Example: I don't want it to email customers.
        doNotWant: cue`\b(?:don't|do not|never|wouldn't) want (?:it|the skill|this|any)\b`,
        // Example: The skill never deletes a branch.
        itNeverChanges: cue`{it} (?:never|won't|will not|does not|doesn't) (?:\w+ ){0,1}(?:change|modif|delet|send|writ|touch|edit|guess|giv|recommend|cover|appl|mak|contact|post|stor)`,
        // Example: It should stop at the first missing file.
        shouldStop: cue`\b(?:should|must) (?:stop|refuse|abort|give up|stay away|keep out|leave {gap} alone)\b`,
        // Example: Skip a repository if it is archived.
        skipIf: cue`^(?:stop|abort|skip|leave out|exclude)\b{gap}\b(?:if|when|with|under)\b`,
        // Example: If the file is empty, just stop.
        ifThenStop: cue`^(?:if|when)\b{gap}, (?:just )?(?:stop|abort|refuse)\b`,
        // Example: Fixing the tests is not its job.
        notItsJob: cue`\b(?:is|are)(?: not|n't) (?:part of (?:this|it|the)|(?:its|the skill's) job|in scope|wanted|needed here|covered)`,
        // Example: No emojis, please.
        noPlease: cue`^no [\w -]{3,40}(?:,? (?:please|pls|plz)| allowed| of any kind|, ever)\b`,
        // Example: The final decision stays with a human.
        staysWithPeople: cue`\b(?:stays?|remains?) (?:with|up to) (?:a |the )?(?:human|person|people|us|me)\b`,
        // Example: Access must be read-only.
        mustBeReadOnly: cue`\b(?:should|must|has to) (?:be|stay|remain) read-only`,
        // Example: We are not trying to replace the reviewer.
        notTheGoal: cue`\b(?:not trying|no intention of|not the (?:goal|aim|point)|not meant) (?:to|is|\w+ing)\b`,
        // Example: Read-only access to the database.
        readOnly: cue`^read-only\b`,
        // Example: Leave the lock file alone.
        leaveAlone: cue`^(?:please )?(?:leave out\b|(?:keep|leave) {gap} (?:out of|alone\b))`,
        // Example: Be careful not to wake the person on call.
        takeCareNotTo: cue`\b(?:has no business|(?:don't|do not) (?:need|expect) it to|(?:take care|be careful|make sure) (?:not to|never to))\b`,
        // Example: It works without ever touching production.
        withoutEver: cue`\bwithout ever\b`,
        // Example: It isn't meant for legal advice.
        notMeantFor: cue`\b(?:isn't|is not) (?:meant|supposed|intended) (?:to|for)\b`,
      },
    ],
    [
      'criteria',
      {
        // Example: Flag an invoice if the address is missing.
        flagIf: cue`\b(?:flag(?:s|ged)?|warns?|alerts?|marks?|marked|treats?|treated|considers?|considered|classif\w+|highlight\w*|escalate\w*|reject\w*)\b{gap}\b(?:if|when|whenever|once|unless|as)\b`,
        // Example: If the address is missing, flag the invoice.
        ifThenFlag: cue`^(?:if|when|whenever|once)\b{gap}\b(?:flag|warn|alert|mark|treat|consider|classif|counts? as|call (?:it|that|them)|we say|i'd say|it(?:'s| is) (?:a|an|too)\b|that(?:'s| is) (?:a|an|too)\b|escalat|reject)`,
        // Example: Thirty days is my limit.
        isMyLimit: cue`\b(?:is|as) (?:my|our|the) (?:line|limit|threshold|cut-?off|bar)\b`,
        // Example: I draw the line at thirty days.
        drawTheLine: cue`\bdraw the line\b`,
        // Example: A missing address counts as an error.
        countsAs: cue`\b(?:counts?|qualif(?:y|ies)) as\b`,
        // Example: The threshold is thirty days.
        thresholdIs: cue`\b(?:threshold|cut-?off|rule of thumb|the rule|criterion|criteria|the bar) (?:is|are|should be|would be)\b`,
        // Example: A missing address is a red flag.
        redFlag: cue`\b(?:is|are) (?:an? )?(?:red flag|warning sign)`,
        // Example: A branch is stale when its author has left.
        definedByCondition: cue`^(?:an? |the )[\w -]{1,30} (?:is|are) [\w"' -]{1,25} (?:if|when|once)\b`,
      },
    ],
    [
      'criteria',
      {
        // Example: Anything over 30 days needs a look.
        comparison: cue`(?:^|\s){compare}`,
      },
      {
        // Example: Anything older than a month needs a look.
        amount: cue`{amount}`,
      },
      {
        // Example: We reject files over 10 MB.
        verdict: cue`\b{judge}\w{0,3}\b(?<!\b(?:the|a|an|of|per) (?:\w+ )?\w+)`,
        // Example: More than 3 retries needs a look.
        openingCondition: cue`^(?:anything|any|if|when|over|under|above|below|more than|less than)\b`,
        // Example: Stale = older than 30 days.
        equalsOrOnlyMatters: cue`^[\w -]{2,24} = |\bonly (?:matters?|counts?|care)\b`,
        // Example: Latency above 300 ms is bad.
        isBad: cue`\b(?:is|are|be|as) (?:an? |too )?(?:bad|fine|ok|okay|risky|urgent|critical|suspicious|stale|late|slow|high|low|red|amber|green|healthy|problem|warning|concern|fail|pass|flagged)`,
      },
    ],
  ],
  outcome: {
    // Example: An empty folder should give an empty report.
    shouldGive: cue`.\b(?:should|would|must|will|ought to) (?:\w+ )?(?:give|return|produce|show|say|yield|get|come|be|list|report|flag|find|output|print|answer|reply|tell|see|result|rank|mark|read)\b.`,
    // Example: An empty folder yields an empty report.
    gives: cue`.\b(?:expect(?:s|ed|ing)?|gives|returns|produces|yields|outputs|prints|reports|shows|says|answers|replies|responds|becomes|results in|comes? (?:back|out)|(?:i|you|we|and) gets?|(?:answer|result|output|verdict) (?:is|was))\b:? .`,
    // Example: It should stay silent.
    itShould: cue`^(?:(?:it|i|you|we) )(?:should|would|expects?|returns|gives|says)\b`,
    // Example: Given an empty folder, then an empty report.
    givenThen: cue`\b(?:given|input|when)\b{gap}\b(?:then|output)\b.`,
  },
};
