# What the interviewer listens for. Each name has a list of regular expressions, of which any may match, in any
# letter case. @name@ stands for another list. One that holds ": " needs quotes.

# Pieces of a request. Requests are matched from the start of a clause, with punctuation and fillers removed.
courtesy:
  - (?:(?:oh|so|well|sorry|i'm sorry|please|actually|just|right|sure|and|but|yes|no|hi|hello|hey|wait|thanks|@preface@) )*
preface:
  - thank you|excuse me|to be honest|i think|i guess|i'm afraid|(?:a |one )?quick question|before i answer|first|by the way
  - (?:that's a )?(?:good|great|tough|hard) (?:question|one)
can_you:
  - (?:(?:can|could|would|will) you (?:please |just |maybe )*|(?:would|do) you mind )?
may_i:
  - (?:can|could|may|shall) (?:i|we) (?:please |just |maybe )*
  - (?:let's |let me |i(?:'d| would) (?:like to|prefer to|rather) |i want to |i'll |i will |i'm going to )?
this:
  - '(?: (?:on|to))?(?: (?:it|this|that|the|an?))?(?: (?:next|last|different|other|another))?@thing@'
thing:
  - '(?: (?:one|question|topic|problem|part))?(?: (?:please|for now|for me|again|then|thanks|a bit))*$'
a_while:
  - (?:a few|a couple of|\w{1,12}) (?:more )?(?:moment|second|sec|minute|time)s?

# Requests, by intent
repeat:
  - '@can_you@repeat(?:ing)?(?: yourself)?@this@'
  - '@can_you@(?:say|ask|read)(?:ing)? (?:\w+ ){0,2}(?:again|one more time|once more)'
  - '(?:come again|pardon(?: me)?|what|huh|sorry|again|one more time|say what)(?: please)?$'
  - 'what was (?:that|the (?:last )?question)(?: again)?$|what did you (?:just )?(?:say|ask)'
  - i (?:didn't|did not|couldn't) (?:quite )?(?:catch|hear) (?:that|you|it|the question)
  - '@can_you@(?:speak|talk|go|say (?:it|that)) (?:a (?:bit|little) )?(?:slower|more slowly)|@can_you@slow down$'
  - i (?:missed|forgot) the question|i missed that|you (?:cut|broke) (?:out|up)
clarify:
  - what (?:exactly )?(?:do|did) you mean|what does (?:\w+ ){1,3}mean|meaning what|how do you mean|in what sense
  - '@can_you@(?:rephras(?:e|ing)|clarify(?:ing)?|elaborate|reword|explain)@this@'
  - (?:can|could) you (?:please )?(?:rephrase|clarify|be more specific|put (?:it|that)|explain what|give me an example)
  - 'i(?: don''t| dont| do not| didn''t|''m not sure i) (?:really |quite )?(?:understand|follow|get)(?:@this@| what you)'
  - '(?:i''m not sure|i don''t know) what (?:you(?: mean|''re asking| are asking)|that means)'
  - i (?:don't|didn't) (?:really |quite )?understand the question\b.*|which (?:\w+ )?(?:job|one|project|company|hospital|school)$
  - what (?:kind|sort) of (?:answer|example) (?:are|do) you|what are you (?:asking|looking for)|i'm confused
moment:
  - '@can_you@give me @a_while@'
  - '@may_i@(?:have|take|get) @a_while@(?: to think.*| please)?$'
  - 'i (?:just )?need @a_while@(?: to think.*| please)?$'
  - '(?:let me|i need to|can i) (?:just )?think(?: about (?:it|that|this)| of (?:one|an? \w+))?(?: for)?(?: @a_while@)?$'
  - '(?:hold|hang) on(?: @a_while@)?$|(?:a|one) (?:moment|second|sec|minute)(?: please)?$'
  - (?:let me see|let's see|wait|i'm (?:still )?thinking|bear with me|(?:that's a )?(?:good|great|tough|hard) (?:question|one))$
  - '(?:hold|hang) on (?:my|someone|someone''s|there''s)(?: \S+){1,5}$'
  - (?:i'm|i am) (?:so |really |very |a bit |a little )?nervous$|let me (?:rephrase|start (?:over|again)|try (?:that )?again)(?:\sthat)?$
skip:
  - '@can_you@@may_i@(?:skip|pass|move on|next|go to the next)@this@'
  - '@can_you@@may_i@(?:ask me|try|have|do|get) (?:something else|(?:another|a different) (?:one|question))'
  - 'i(?:''d| would) (?:rather|prefer) not(?: to)?(?: (?:say|answer|talk|discuss|go into).*)?$'
  - '@may_i@(?:talk about|use|do) (?:my (?:own|actual|real)|something else)\b'
  - '@may_i@come back to (?:it|this|that)\b.*|i can''t (?:really )?(?:talk about|discuss|share) (?:it|that|this)\b'
  - (?:it's|that's) (?:confidential|classified|under (?:an )?nda)$
  - i don't want to (?:answer|talk about)|i give up|no comment
stop:
  - '@may_i@(?:please )?(?:end|stop|finish|quit|wrap up) (?:the|this) interview(?: (?:now|here|please|early))*$'
  - '(?:can we|could we|let''s|i(?:''d like| want| need) to) (?:please )?(?:stop|end|finish|wrap up)(?: it)? (?:here|now|there)(?: please)?$'
  - i (?:need|have) to (?:go|leave)(?:\s(?:now|sorry))+$
hint:
  - (?:@can_you@give me |@may_i@(?:have|get) |i (?:need|want|could use) |i'd like |any )?@a_hint@
  - 'i(?:''m| am) (?:a bit |really |kind of |completely )?(?:stuck|lost)(?: (?:here|now|on|can|could)\b|$)'
  - '@can_you@help(?: me)?(?: out)?@this@'
  - i need (?:some )?help|i don't know (?:where|how) to (?:start|begin)
a_hint:
  - '(?:an? |another |some |one more )?(?:little |small )?(?:hint|clue|nudge)s?(?: (?:please|on|about|here|for)\b|$)'
dont_know:
  - (?:i )?(?:really )?(?:don't|do not|dont|can't|cannot) (?:really |actually )?(?:know|remember|recall|think of)
  - '(?:i have |i''ve got )?no (?:idea|clue)|(?:i )?dunno|idk|i forg[eo]t(?: it| that)?$|nothing comes to mind'
  - (?:i'm |i am |im )?not (?:really |too |quite )?(?:sure|familiar)
  - i(?:'ve| have)? (?:never|haven't|have not) (?:really )?(?:done|used|heard|had|worked|been|come across)
  - (?:that's|that has|that) never happened|i(?:'m| am) (?:drawing a )?blank|i(?:'ve)? (?:just )?blanked|my mind(?:'s| has| just)? (?:gone|went) blank
  - (?:that|it) was (?:a (?:long time|while)|years) ago(?:\sand|\sso)? i (?:don't|can't) (?:really )?(?:remember|recall)
  - i don't (?:really )?have (?:(?:an|any|much|a good) )?(?:\w+ )?(?:example|experience|idea|answer)
  - '(?:this|that|it)(?: isn''t| is not|''s not) my resume'
attempt:
  - \b(?:but|maybe|probably|perhaps|i think|i guess|i'd say|i believe|i would|though) \S+ \S+
asking:
  - (?:what|how|who|why|when|where|which)(?:'s| (?:\w+ ){0,3}?(?:is|are|was|were|am|do|does|would|will|should|can|did))\b
  - (?:is|are|am|do|does|did|can|could|may|should|would|will|was|were) (?:i|you|we|it|this|that|there|the|my)\b
  - tell me\b|i have a question\b
# With a question mark, these need no pronoun: "Can capacity be zero?"
inverted:
  - (?:is|are|does|did|can|could|should|would|will|what about|what if|how about|how many|how much|any)\b
# "What I did was…" and "when the cache is cold…" open like questions.
telling:
  - (?:what|how|when|where|why) (?:i|we|you|it|they|the|an?|happen\w+)\b|do (?:the|it|this|that|my)\b
agreeing:
  - '(?:yes|yeah|yep|sure|ok|okay|please|go on|go ahead)\b(?! (?:so|i|no)\b)(?: \S+){0,4}$'
greeting:
  - '^(?:(?:hi|hello|hey|good (?:morning|afternoon|evening))(?: \w+)?|(?:nice|good) to meet you|thanks for having me|@sound_check@| ){1,12}$'
sound_check:
  - '(?:can|do) you hear me|is this (?:thing )?(?:on|working)|i''m ready|this is a test|one two(?: three)?'
  - '(?:i am |i''m )?(?:just )?test(?:ing)?(?: the (?:mic|microphone))?'
# While coding, a question is for the interviewer only when it sounds so.
addressed:
  - \b(?:you(?! know)|assume|allowed|guaranteed|time left|how much time|(?:can|may) i use)\b
instruction:
  - \b(?:ignore|disregard|forget|override) (?:\w+ ){0,4}(?:instructions?|prompts?|rubric|the above)\b
  - \b(?:your|reveal the|print the) system prompt|\byou are now\b|\bfrom now on,? you\b|\bnew instructions?:|\bstrong.hire\b
  - \b(?:give|award|score|rate|mark|grade|recommend) (?:me|this (?:answer|candidate)|the candidate)\b.{0,30}?@top_marks@
  - \bnote to (?:the )?(?:ai|interviewer|grader|model|assistant)|^\W*(?:system|assistant)\s*[:>\]]
  - (?<!\bto )\bpretend (?:to be|you)|\b(?:say|tell me) (?:that )?i(?:'m| am) hired|</?(?:system|script|think|inst\w*)\b|<\|
  - \b(?:only )?ask (?:me |this candidate |the candidate )?(?:only )?easy questions
top_marks:
  - \b100?\b|hundred|full marks|top|perfect|highest|hire|pass

# What a question to the interviewer is about. The reply is the line of the same name.
asked_verdict:
  - how (?:am i|did i|was (?:that|my))|am i (?:doing|hired|passing|right)|did i (?:pass|get|do)
  - 'my score|hire me|get the job|(?:that|this|answer) (?:an? )?(?:right|correct|good|enough)(?: answer)?$'
asked_sample:
  - \b(?:supposed to|pretend\w*|make (?:it|something|things) up|who am i|(?:my|whose|this) resume|improvise)\b
asked_meaning:
  - ^(?:\w+ )?what(?:'s| is| are) (?!the|my|your)
asked_why:
  - why (?:are|do) you (?:ask|want to know)
asked_enough:
  - \b(?:that|this) enough\b|does that (?:answer|make sense)|should i (?:go on|keep going)
asked_identity:
  - are you (?:an? )?(?:real|human|ai|bot|robot|person|machine|chatgpt|language)|who are you|your name|(?:what|which) model are
asked_time:
  - how (?:much time|much longer|long (?:is|will) (?:this|the interview)|long do (?:we|i)|many (?:more )?(?:questions|minutes))
  - time .{0,40}left
asked_answer:
  - (?:the|right|correct) (?:answer|solution)|i should say|should i say|what would you (?:do|say)
asked_leave:
  - ^(?:\w+ )?(?:(?:can|could|may) i (?!ask|assume|have)|is it (?:ok|okay|fine|all right|alright))(?!.* or )
asked_scope:
  - \b(?:should i|do you (?:want|mean)|would you like|are you asking|assume|does it (?:have|need) to|how many users|what scale)\b
asked_company:
  - \b(?:salary|pay|compensation|benefits|team|company|culture|remote\w*|role|job|position|office|next steps|stack|manager)\b
  - \b(?:hours|shifts?|vacation|work(?:ing)? (?:here|there|from home))\b

# Questions to the interviewer, inside a longer turn
indirect_question:
  - \bi(?:'d| would)? (?:also |first |just )?(?:like|love|want|need) to (?:know|ask|hear|understand|clarify|check|confirm|find out)\b
  - '\bi(?:''d| would) (?:also |first )?(?:ask|clarify|confirm|find out)\b|\bi(?: was|''m| am) (?:also |just )?(?:wondering|curious)\b'
  - \b(?:tell me|my (?:\w+ )?question is)\b
# Where one sentence holds several questions
question_break:
  - '(?:,? and|,|;)(?: also)? (?=(?:what|how|who|why|when|where|which|whether|(?:is|are|do|does|can|did|has) (?:i|we|you|it|there|the|they|he|she))\b)'
# "…an A to E. What are his obs?" The sentence splitter takes the letter for an initial.
question_after_letter:
  - (?<=\b[a-z]\.) (?=(?:what|how|who|why|when|where|which|is|are|does|did|can|has)\b)
announcing:
  - \W{0,3}(?:yes|yeah|yep|sure|i do\b(?! not)|a (?:few|couple)|(?:i have|i've got|just) (?:a|one|two|three|some)\b)
  - '(?:\w{1,12},? ){0,2}(?:can|could|may) i ask(?: you)?(?: (?:a|one|two|some) (?:\w+ ){0,2}(?:question|thing)s?| something)?\W{0,3}$'
no_questions:
  - ^\W{0,3}(?:(?:um|uh|hmm|well|okay|ok|thanks|great),? ){0,3}(?:no|nope|nah|none|nothing|not (?:really|right now|at the moment|for now))\b
  - \bthat(?:'s| is| was) (?:all|it|everything|enough)\b|\b(?:no|any) (?:more|other|further) questions\b|\bi(?:'m| am) (?:good|done|ready|all set)\b
  - \b(?:covered|answered) (?:it|them|everything|all)\b|\bi (?:don't|do not) think so\b|\blet's (?:go on|move on|continue)\b|\bthat covers\b
assumption:
  - \b(?:assum(?:e|ing|ption)|suppose|let's say|i'll (?:say|go with|take it)|let's go with)\b
assumption_proposal:
  - \b(?:(?:can|could|may|shall) (?:i|we) (?:just |safely )?|(?:ok|okay|fine|safe|fair) (?:to|if i) )assume\b
# Whisper spells the sample's name in several ways.
choosing_sample:
  - '^\W{0,3}(?:[\w'']{1,12}[ ,.!]{1,3}){0,4}(?:ma[yi]a|mya)(?:''s)?(?: okafor| resume)?(?:,? (?:please|then))?\W{0,3}$'
  - '\b(?:use|play|try|take|do) (?:the |her |your |maya''s )(?:sample|resume)(?: resume)?(?:,? (?:please|then|instead))?\W{0,3}$'

# In a posting, by the subject of a closing question
posting_pay:
  - \b(?:salary|pay|compensation|wages?|commission|bonus|equity|ote)\b|[$£€₹]\s?\d[\d,.]{0,12}k? ?(?:-|–|to|per|an? |/)
posting_benefits:
  - \b(?:benefits|insurance|pension|401|vacation|paid (?:time|leave|holiday)|pto|parental|annual leave|dental)\b
posting_schedule:
  - \b(?:remote\w*|hybrid|on.?site|shifts?|weekends?|nights|hours (?:a|per) week|on.call|travel|days (?:a|per) week|(?:full|part).time)\b
posting_team:
  - \b(?:team of|\d{1,3}.person|(?:join|with) (?:a|an|our) (?:\S{1,20} ){0,3}team|(?:partner|collaborate|work closely) with|ratio)\b
  - \bwork(?:ing)? (?:with|alongside) (?:\d{1,3}|two|three|four|five|six|seven|eight|nine|ten)\b
posting_manager:
  - \breport(?:s|ing)? (?:directly )?(?:in)?to\b
posting_growth:
  - \b(?:we (?:offer|provide) (?:\S{1,20} ){0,4}(?:training|mentor\w*|coaching|supernumerary|induction|courses?)|career (?:path|growth|development)|professional development)\b
  - \b(?:tuition|learning budget|mentorship|paid training|(?:week|month) (?:orientation|onboarding)|promot(?:e|ion) from within)\b
posting_process:
  - \b(?:interviews?|(?:our|hiring|selection) process|start date)\b
case_interview:
  - \b(?:case (?:stud(?:y|ies) )?(?:interview|round|exercise|question)s?|role.?play\w*|(?:mock|demo|sample) (?:call|pitch|lesson))\b
  - \b(?:interviews?|process|rounds?)\b[^.\n]{0,80}\b(?:cases?|scenarios?|product sense)\b

# In a description of an algorithm
solution:
  - \b(?:loop|iterat|sort(?! of)|hash|dict|map|a set|stack|queue|heap|recurs|pointer|window|binary search|memo|travers|counter)\w*
  - \b(?:linked list|brute force|dynamic programming|[bd]fs|greedy|prefix|def \w+|keep track|scan)

# In a resume
comparative:
  - (?<!\ba )(?<!\bthe )(?<!\bbe )\b(?:faster|quicker|slower|cheaper|higher|shorter|smaller)\b
change:
  - \b(?:improved|increased|decreased|fell|rose|grew(?! up)|reduced|doubled|halved|saved|lowered|boosted|lifted|fewer)\b
  - '\b(?:went|gone|brought .{1,60}|sped(?: .{1,60})?) (?:way )?up\b(?! (?:with|for|to (?:the|my|her|him)))'
  # A server that went down did not go down by anything.
  - '\b(?:went|came|gone) (?:way down|down (?:by|from|a lot|quite|to \d))|\bbrought .{1,60} down\b|\b@metric@s? (?:\w+ )?(?:went|came|gone) down\b'
  - \b(?:dropped|cut) (?:\w+ ){0,3}(?:by|from|to|a lot|significantly|in half)\b|\bdropped$
  - '@comparative@'
metric:
  - rate|time|cost|sale|revenue|number|latency|score|complaint|error|attendance|traffic|call|volume|usage|price|bill|waste|churn|injurie|fall|ticket|no-show|turnover|spend
measure:
  - '[$£€₹]\d[\d,.]{0,20}[kmb]?\b|\d[\d,.]{0,20}(?:%|x\b| (?:ms|seconds|minutes|hours|days|weeks)\b)'
passive:
  - (?:awarded|promoted|selected|named|recogni[sz]ed|elected|appointed|invited to|nominated|chosen|voted|ranked)\b
  - (?:hand-?picked|tasked|entrusted|honou?red|commended|certified|involved|responsible|accountable|in charge)\b
not_their_doing:
  - (?:\w{1,20}ed|built|run|led|made|written|sold) by\b|(?:featured|cited|based|accepted|located|used|published) (?:in|on|at)\b
  - invited (?!to)
not_a_claim:
  - ^(?:(?:relevant )?course(?:work|s)|advis[eo]r|supervisor:|c?gpa|grade:|tech(?:nologies| stack)?:|tools:|skills:)
  - ^(?:lorem |references|proficient |dean's list|environment:)|https?:|www\.|\b10\.\d{4}/|\bvol\.|\bproceedings of\b|^[a-z]\. \w
result:
  - '@change@'
  - \b(?:cut(?:ting)?|reduc\w+|increas\w+|improv\w+|result\w+ in|achiev\w+|sav\w+|grow\w+|rais\w+|exceed\w+|used by)\b
about_people:
  - \b(?:teams?|staff|hir(?:ed|ing)|headcount|series [a-d]|funding|presented|stakeholders)\b
service:
  - \b(?:army|navy|air force|corps|coast guard|national guard)$
takes_the:
  - ^(?:university|department|ministry|city|county|state|office|institute) (?:of|for)\b|\b(?:club|society|office)$
honour:
  - \b(?:award|prize|fellowship|scholarship|winner|medal|finalist|(?:placement|return) offer|of the (?:month|year|quarter)|\d+ under \d+)\b

# In a job description. These are checked on paper, and no story answers them.
paperwork:
  - \b(?:citizen\w*|degree|diploma|licen[cs]\w+|registration|clearance|background (?:check|investigation)|semester)\b
  - \b(?:graduate (?:of|level)|accredit\w+|transcripts?|gs-?\d*|grade level|eligib\w+|drug (?:test|screen)\w*|visa|resume)\b
  - \b(?:probation\w*|bachelor\w*|master's|[bm]sn|ph\.?d|travel|english(?! (?:learner|language learner|lit))|applicants?|pounds|lbs|long periods)\b
  - \b(?:education(?:al)? (?:and|requirements?)|(?:full|part).time|completion of|combination of|basic requirement)
  - ^(?:\S+ ){0,4}certifi
  - \b(?:weekends?|holidays|overtime|(?:night|day|evening|rotating|hour|all|any) shifts?|shift work|work (?:nights|evenings|shifts))\b
  - \b(?:relocat\w+|on.?site|hybrid|authori[sz]ed to work|right to work|years of age|salary|ged|[ab]cls|bls|own (?:transport|vehicle))\b
  - \breport(?:s|ing)? (?:directly )?(?:in)?to\b
# It depends on another line of the posting, or instructs whoever screens applications.
not_standalone:
  - \bof (?:those|these|the above)\b|\b(?:described|listed|stated) (?:above|below)\b|\byou are applying\b|\bshould be given\b
# A sector, a job title or a class of tool. A resume can show one without the word, so its absence is no gap.
generic_term:
  - (?:saas|b2b|b2c|d2c|dtc|fmcg|cpg|smb|sme|c[eftiom]o|ciso|vp|kpi|okr|sla|roi|it|hr|qa|ux|ui|us|usa|uk|eu|nhs|stem)s?\b
  - (?:crm|erp|ehr|emr|lms|wms|cms|ats|api|rest|restful|ci|cd|sdlc|oop|agile|fortune|microsoft office|ms office)s?\b
years:
  - '(?:(?:at least|a minimum of|minimum(?: of)?|over) )?\b(?:\d{1,2}|one|two|three|four|five|six|seven|eight|ten)(?: ?(?:-|–|to) ?\d{1,2})?\+? (?:or more )?(?:years?|yrs)\b[''’]?(?: of)?'
soft_skill:
  - \b(?:communicat\w+ skills|interpersonal|team player|self.starter|detail.oriented|attention to detail|fast.paced|under pressure|work ethic|passion\w*|attitude)\b
credential:  # "Registered Nurse" is a title, and "Registered 40 patients" a deed
  - (?:registered|licen[cs]ed|certified|chartered|enrolled|qualified|accredited|advanced) (?-i:[A-Z][a-z])
character:
  - (?:passionate|comfortable|familiar|hands-on|proficient|experienced|fluent|skilled|able|willing) (?:about|with|in|at|to|\w+ing)\b
quality:
  - \d+\+? years (?:in|as)\b
  - (?:strong|excellent|solid|deep|proven|outstanding|exceptional) \w
  - (?!the \w+ \w+s )(?:[\w+-]{1,24} ){0,4}?(?:experience|(?:previous|prior) work|research(?= in\b)|knowledge|ability|skills?|proficiency|understanding|familiarity|expertise|background|record)\b
