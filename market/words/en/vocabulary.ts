import { type Vocabulary, words } from '../vocabulary.ts';

/** Every entry also matches with a plural `s`. */
export const VOCABULARY: Vocabulary = {
  pattern: (entries) => `\\b(?:${entries})s?\\b`,
  concepts: {
    offTopic: words`
      related, see also, similar, alternative, prior art, workaround, code of conduct, future, roadmap
      before (?:you )?(?:post|submit)(?:t?ing)?, next step, follow up, changelog, steps to reproduce
      current(?:ly)?, today, in scope, willing, out of curiosity
      benefit, expected impact, (?:rollout|release|project) plan, who is it for, audience`,
    open: words`
      (?:open|unresolved|outstanding|remaining|pending|unanswered) (?:question|issue|point|item|decision)
      unresolved, undecided, unknown, to be (?:decided|determined|confirmed), missing detail, loose end
      still (?:open|unclear|to decide)`,
    review: words`counter ?example, caller audit`,
    example: words`
      example, sample(?! size), e g, for instance, usage, demo, demonstration, test case, illustration
      ^ex$, scenario, try it, in action, worked case, (?:real|concrete|typical|known|golden) (?:case|run), show (?:us|me) one`,
    done: words`
      done, complet(?:e|ed|ion), finished, acceptance, accepted (?:when|if), success(?:ful)?, exit criteria
      sign off, ready (?:when|to ship), ship (?:it )?when, dod, verification, test plan
      know (?:that |if |when )?(?:it|this|the skill) (?:works|worked|is working)
      good enough, call it a day, finish line, ready, how (?:to|we|i|you)(?: will| would|ll|d)? (?:test|verify)
      know (?:its|it is) (?:working|right|ready)`,
    forbidden: words`
      forbid(?:den)?, prohibit(?:ed|ion), banned, disallowed, never, dont, avoid(?:ed)?, no go, no no, hard no, big no, ^nope$, off limit
      (?:must|should|do|does|will|may|can|shall) (?:it |the \w+ |this )?not, mustnt, shouldnt, wont, doesnt, cannot, cant
      not (?:to do|do|allowed|permitted|covered|supported|included|for|in scope|to use|be used|a goal)
      non ?goal, anti ?(?:goal|pattern), out of (?:scope|bounds), outside (?:the |of )?scope, exclusion, excluded
      limit(?:ation)?, constraint, restriction, guard ?rail, boundar(?:y|ies), red line, caveat, caution, warning(?! sign)
      pitfall, gotcha, risk, safety, safeguard, watch out, beware, stay away, hands off, taboo, unsupported
      fail(?:ure|s)? (?:condition|mode|case|when|if|criteria|handling), failure, on (?:fail|error), if it fail, go wrong
      (?:stop|abort|refuse|bail out|give up) (?:condition|when|if|rule), (?:when to|it) (?:stop|refuse|give up), error handling
      dos and dont, leave (?:alone|out), left out, keep out, steer clear, no touch, deal ?breaker, blind spot, weakness, known issue
      not (?:its|the|my|our) job, not (?:part|wanted|ok|okay|acceptable), refus(?:e|al), bail(?: out)?, abort, breaks? (?:when|if|down)`,
    schema: words`schema(?<!input schema), json, (?<!(?:input|required|form) )field, column, payload, return type`,
    shape: words`
      format(?:ted|ting)?, shape(?:d)?, structure(?:d)?, layout, laid out, look like, form, template, contract
      spec(?:ification)?, type, key, propert(?:y|ies), object, model, signature, field, schema`,
    plan: words`
      (?<!test )plan, caller, call(?:ed|ing)?, invocation, invoke(?:d)?, pipeline, chain, orchestration, wiring
      (?:engine|tool|skill|recipe) (?:order|sequence|flow), execution (?:order|sequence|flow|path), run order
      under the hood, plumbing, ^run$, it run, to run, wired, hook(?:ed)? up`,
    tools: words`
      engine, recipe, tool(?:ing|chain)?, built ?in, building block, builds on, built (?:on|from|with)
      (?:existing|which|what) skill, skills? (?:used|to use|it use), function`,
    criteria: words`
      criteri(?:a|on), rule of thumb, threshold, cut ?off, judg(?:e|ed|ing|e?ment), decid(?:e|ed|ing), decision
      evaluat(?:e|ed|ion), assess(?:ed|ment), scoring, scored, grading, graded, rubric, heuristic, classification
      interpret(?:ation|ing)?, validation, (?:quality|sanity) (?:check|bar|gate), pass fail, counts? as, red flag
      (?:flag|alert|warn|pass|raise|escalate)(?:ged|s)? (?:it |them |something )?(?:when|if), to (?:flag|alert|warn)
      how to (?:read|tell), good (?:or|from|vs|and) bad, verdict logic, tolerance, severity level
      (?:red|amber|green|bad|good|ok|fine|risky|urgent|suspicious|problem|worry|concern) (?:if|when), when to worry
      (?:know|tell) (?:that |if |when |whether )?(?:its|it is|something is|somethings) (?!done|work|finish), what (?:makes|counts), warning sign, signs? of
      (?:good|bad) looks? like, (?:make|makes|making) the call, judge?ment call, traffic light, rating, ranking logic
      raise (?:a|an|the) (?:flag|alarm|alert), when (?:\w+ ){0,3}(?:flag|warn|alert|escalate), flagging, alerting, draw the line
      (?:is|its|are) (?:\w+ ){0,2}(?:any good|trustworthy|reliable), yardstick`,
    rule: words`(?:house |ground )?rule, policy, guideline, principle`,
    procedure: words`
      procedure, step(?: by step)?, process(?:ing)?, work ?flow, flow, method(?:ology)?, approach, algorithm
      instruction, direction, how (?:it|this|does it|should it|would it|the skill)(?: should| would)? (?:work|run|go|proceed)
      how to(?: do it)?, how i do, playbook, runbook, routine, walk ?through, walk (?:us|me) through, sequence
      stage, phase, logic, order of (?:work|operation), what order, what happen
      ^how$, mechanic, game plan, rundown, checklist of steps, in order, by hand, the work, task, action, calculation, computation
      (?:it|skill) (?:should |would |will )?then, ^then it, how itd (?:work|run|go)`,
    source: words`
      source, data ?source, data ?set, database, feed(?! (?:it|in)\b), provenance, (?:comes?|coming|pulled|taken|drawn) from
      (?:reads?|pulls?|draws?|fetch(?:es)?) (?:from|on), it (?:read|consult|quer(?:y|ie)|look at), ^reads?$, looks at, relies on
      where (?:\w+ ){0,4}(?:look|find|live|get|read|dig|search|fetch), ^using$, systems? (?:used|queried|read|involved), (?<!required )evidence
      feeds on, backed by, based on, origin, ^pull, ^consult, ^looks? (?:in|up), (?:to|should) (?:read|consult), lookup, upstream, ^uses? data`,
    input: words`
      input, parameter, param, argument, arg, ^in$, ^take, ^accept, ^need, ^given, ^you give, variable, ingredient
      (?:user|you|youd|i|id|ill|we|wed|they|requester|person|someone)(?: \w+){0,2} (?:provide|give|suppl(?:y|ie)|enter|type|pass|hand|bring|send|specif(?:y|ie)|put in|tell it|feed|upload|paste)
      (?:provided|supplied|given) by, to (?:provide|supply|give it|enter), (?:it|skill) (?:need|take|require|accept|ask for)
      go(?:es)? in, (?:information|info|details?) (?:needed|required), (?:required|needed) (?:information|info|field|value)
      what (?:is|s) needed, starts? (?:with|from)
      knob, setting, option, ^(?:give|hand|feed|tell) it, ^(?:provide|bring)s?$, ^require, asks? (?:\w+ ){0,2}for, starting point, from (?:the user|you|me)$
      (?:required|needed) context, context (?:needed|required), request (?:value|field|detail), asked? (?:of|from) (?:me|you|the user)`,
    output: words`
      output, result(?:ing)?, return(?:ed)?, deliver(?:able)?, outcome, produce(?:d)?, artifact, artefact, response
      ^out$, ^gives?$, (?:spit|pop|print|put)s? out, yield, emit, report, answer, reply, (?:comes?|gets?|gives?|hands?|sends?|wants?|got)(?: \w+)? (?:back|out)
      (?:you|i|we|user)(?: \w+)? (?:get|receive|see), it (?:give|show|tell), end product, (?:end up|walk away|come away) with, ^want(?:ed)?$
      ^(?:show|get|make)s?$, expected behaviou?r, hand ?off, takeaway, finding, (?:want|like|hope|expect) to (?:see|get|receive), at the end, it (?:make|create|generate|print|write)`,
    expected: words`
      expect(?:ed|ation)?, should (?:give|return|say|see|get), correct, desired`,
    data: words`data, material, record, table, document, resource`,
    condition: words`condition, check, signal, trigger level, standard, verdict, benchmark`,
    tags: words`tag, keyword, topic, hashtag`,
    intent: words`
      intent, purpose, goal, aim, objective, summary, overview, description, describe, background, motivation
      problem, context, why, about, use case, tl dr, tldr, idea, proposal, pitch, rationale, introduction
      what (?:it|this|the skill|should it|should the skill|does it) (?:do|doe), when to use, user story
      gist, pain point, in short, in a nutshell, story, situation`,
    aside: words`
      note, remark, comment, reference, link, appendix, misc, other, additional, anything else, screenshot
      author, owner, license, version, name, title, status, priority, checklist, prerequisite, p s, ps, edit, update`,
    asker: words`user, q, question, prompt, request, query, ask, me, when, i say`,
    answerer: words`a, assistant, agent, skill, bot, ai, then`,
  },
  glue: words`
    the, a, an, of, for, to, and, or, in, on, by, with, from, it, its, this, that, my, our, your, i, we, you, is, are
    be, do, does, should, must, will, would, what, which, how, when, where, if, once, skill, user, agent, thing, list
    required, optional, needed, main, key, primary, final, known, hard, proposed, suggested, candidate, possible, typical
    used, use, value, info, information, detail, item, execution, run, order, definition, worked, basic, general
    important, rough, one, some, please, hand, here, whats, file, analysis, work, raw, underlying`,
  question: words`^(?:what|whats|which|where|when|how|who|why|is|are|do|does|can|could|any|anything|please|tell|list|describe|give|show)`,
  group: words`
    required, mandatory, optional, must have, nice to have, primary, secondary, main, other, internal, external, basic
    advanced, always, general, common, extra, additional`,
  optional: words`optional, nice to have`,
  noAnswer: words`
    no response, n a, na, none(?: yet| so far| for now| that i know of)?, nothing(?: yet| really| comes to mind| i can think of)?, no, nope, nah, nil,
    not really, dunno, cant think of (?:any|one|anything), null, tbd, tba, tbc, todo
    to do, wip, unknown, later, not (?:yet|applicable|decided|known|sure)(?: yet)?, unsure, no idea(?: yet)?, idk
    (?:i )?(?:dont|do not|havent|have not) (?:know|decided)(?: yet)?, to be (?:decided|determined|added|confirmed|written)
    coming soon, (?:will|ill|i will) (?:add|fill)(?: this| it)?(?: in)?(?: later)?, see (?:above|below), xx+, etc
    (?:tbd|todo|not sure|no idea) .*`,
  pointer: words`following, as follows, below, these, like this, here (?:is|are), here`,
  qualifier: words`
    e g, i e, such as, like, including, which, with, each, or, default(?:ing)?, optional$, if, but, sorted, grouped
    ranked, ordered, broken down, ideally, usually, one (?:row |line )?per, in(?! \w+ \w+ed), as(?! of), for, per, by, so, etc`,
  prohibitionStart: words`(?:and |please )?(?:no|not|never|dont|do not|must not|avoid), (?:it )?(?:must|should) (?:not|never)`,
  prohibitionEnd: words`forbidden, prohibited, not allowed`,
  negation: words`
    no, not, never, none, nothing, nobody, neither, nor, non, cannot, without, avoid(?:ed|ing)?, except, exclud(?:e|ed|ing)
    (?:do|does|did|is|are|was|ca|wo|must|should|would|could)nt, forbid(?:den)?, prohibited, banned, disallowed, off limit, out of scope`,
  bound: words`
    only, at most, max(?:imum)?, up to, limit(?:ed)?, cap(?:ped)?, within, (?:under|below|than) \d+\w*, (?<!you |we )stop, abort, refuse, reject, skip, halt
    fail(?:ed|ure)?, give up, bail, unsupported, unable, (?:leave|keep|stay)s? (?:\w+ ){0,5}(?:alone|out|away|off|untouched|private|secret), ignore`,
  permission: words`
    ^(?:whats |what is |things |also |but |still |explicitly |always )?(?:allowed|permitted|permissible|acceptable|encouraged|in scope)
    ^(?:ok|okay|fine|safe|good|do|yes|can|may|can do|may do|instead|do instead|do this(?: instead)?|recommended|preferred|allow)$
    ^(?:its |it is |but )?(?:ok|okay|fine|safe|free) to, ^feel free, ^(?:what |but )?(?:you|it|the skill|the agent) (?:may|can(?= ))(?= |$)(?! (?:be|get|have|take|miss))
    ^(?:you|it) can$, ^may(?! be), (?:is|are) (?:still |always |also )?(?:allowed|permitted|fine|ok|okay|acceptable|welcome)`,
  requirement: words`^(?:please )?(?:always(?! \w+ing)|make sure|be sure|ensure|remember to|prefer|required|must|should), (?:it|you|skill|agent) (?:must|should|has to|have to), ^use .* instead$`,
  twoSidedLabel: words`
    constraint, limit, restriction, guard ?rail, boundar(?:y|ies), safety, safeguard, caution, caveat, warning, watch out, dos and dont`,
  conditional: words`if, when(?:ever)?, unless, until, only, provided that, as long as`,
  conditionEnd: words`(?:if|when|whenever|unless|until|while|once|where)(?: (?:\w+ ){0,5}(?:holds?|true|appl(?:y|ies)|met|happens?|following|these))?$`,
  scope: words`^(?:for|in|on|at|during|after|before|with|under)(?! (?:example|instance|short|order|each|every))`,
  together: words`both, all, together, at once, at least, each of, none of, neither`,
  choice: words`any, either, one of, (?:two|three|\d) of, (?:pick|choose) one`,
  afterthought: words`
    ^(?:note |important |warning |caution )?(?:but |and )?(?:only (?:do|run|use|apply) (?:this|that|it|so)|only (?:if|when|after|once|then|before)|unless|except|otherwise)
    ^(?:but )?(?:never |dont |do not )?(?:do|skip|run|repeat) (?:this|that|so), ^(?:this|that) (?:(?:last )?(?:step|one|rule)|only|must|applies|does not apply|is (?:only|optional))
    ^(?:if|when) (?:this|that) (?:step )?(?:fail|does not|doesnt), ^(?:before|after) (?:doing|you do) (?:this|that|so), ^but (?:not|never|only|first)
    ^(?:make sure|be sure|wait) .* (?:first|beforehand)$`,
  joiner: words`
    and, or, then, first(?:ly)?, second(?:ly)?, third(?:ly)?, next, finally, last(?:ly)?, after, afterward, that, also, plus, step, phase, stage, on, the, a, q`,
  tagNoun: words`tag, element, markup`,
  valueHeader: words`value, answer, detail, description, content, meaning, note, what it (?:is|means|holds)`,
  fieldHeader: words`field(?: name)?, key, column(?: name)?, property, attribute, (?:data )?type, example, format, unit`,
  reaction: words`
    (?:it |this |that |all |everything )?(?:looks?|sounds?|seems?|works?|worked|is|was)(?: \w+)? (?:good|great|fine|ok|okay|right|well|perfect)
    works(?: now)?, (?:all |very )?(?:good|great|nice|fine|perfect|awesome)(?: work| job| idea)?, lgtm, ok, okay, yes, yep, yeah, sure
    agreed?, approved, done, fixed, updated, ship it, will do, same here, love it, trust me, no (?:problem|issue|complaint|objection)
    (?:to|for) me, on my (?:side|end|machine), so far, now, thanks, thank you`,
  remark: words`
    ^(?:i|we|ive|weve)(?: have| just| already| only)* (?:ran|tried|tested|updated|edited|fixed|added|checked|changed|agree|like it|love)
    ^(?:(?:i|we) (?:will|can|might|am going to)|ill|will|let me) (?:\w+ )?(?:look (?:at|into) (?:this|it|that)|(?:try|test|fix|update|review|check|do|add) (?:this|it|that)|get back|think)
    ^(?:i|we) (?:have not|havent|did not|didnt), ^(?:i am|im) (?:new|not|no|away|on)
    ^(?:i|we|ill|will) .*(?:tomorrow|tonight|next week|this week(?:end)?|later|soon)$`,
  replyLabel: words`(?:my |short )?(?:answer|reply)`,
  courtesy: words`
    thanks, thank you, thx, cheers, (?:best |kind )?regards, best$, hi, hello, hey, sent from, let me know, happy to
    hope (?:this|that), (?:any )?(?:feedback|thoughts)(?: is| are)?(?: welcome|$), what do you think, i (?:agree|have read|searched)`,
};
