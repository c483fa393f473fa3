# What the built-in interviewer says. Of each list, the line that has gone unsaid the longest is used.
# A line holds one question at most, assumes nothing about the candidate and never hints at the verdict.

# Opening and closing
hello: ["Hi{name}, I'm {speaker}."]
hello_panel: ["Hi{name}, I'm {speaker}, here with {others}."]
purpose_role: ["This is your interview for the {role} role{company}."]
purpose_company: ["This is your interview with {company}."]
purpose_drill: ["Today we'll work on {topics}."]
purpose_sample: ["Answer as yourself, or say “{name}” to play the sample resume."]
sample_opener: ["What's one thing you've made, fixed or organized that you're proud of?"]
sample_why: ["Anyone can answer this from their own life. The sample resume is there if you would rather play a part."]
sample_chosen: ["Then you're {name}, so improvise."]
joins: ["I'm {speaker}, {title}."]
quarter_1: ["We're a quarter of the way through."]
quarter_2: ["We're about halfway."]
quarter_3: ["We're into the last quarter, so I'll pick up the pace."]
last_question: ["Last question."]
last_own_question: ["One more from me."]
background: ["To start, can you tell me about yourself?"]
background_plainly: ["In a minute or so, what do you do now, and what led you here?"]
background_hint: ["Say what you do now, one or two things that you've achieved, and why this job comes next."]
motivation: ["Why do you want {job}?"]
motivation_company: ["Why do you want {job}, and why at {company}?"]
motivation_job: ["this job"]
motivation_role: ["the {role} role"]
motivation_plainly: ["What makes you choose this job and this employer over others?"]
motivation_hint: ["Link one specific thing about them to something that you've already done or enjoyed."]
motivation_deeper:
  - Which part of the job do you expect to like least?
  - What have you done to find out what it's really like there?
closing_intro: ["That's all from me."]
closing: ["What questions do you have for me?"]
closing_plainly: ["What would you like to ask about the job, the team or the employer?"]
closing_wait: ["Go ahead, whenever you're ready.", "Take your time."]
closing_silence: ["If you have no questions, just say so."]
closing_posting: ["The posting says “{line}”.", "All I have is the posting, which says “{line}”."]
closing_posting_also: ["It also says “{line}”."]
closing_unknown: ["I don't have those details, so keep them for the real interview.", "I'd only be guessing at those."]
closing_unknown_rest: ["It doesn't cover the rest.", "For the rest, you'd have to ask them."]
closing_more: ["What else would you like to ask?", "Anything else?", "Any other questions?"]
close_after_questions: ["That brings us to the end. Thank you for your time{name}. Your report is next."]
close_drill: ["That's all I have on these topics, so we'll stop here. Thank you{name}. Your report is next."]
close: ["That's all my questions. Thank you for your time{name}. Your report is next."]
close_early: ["Of course, we can stop here. Thank you for your time{name}. Your report is next."]
close_time: ["That's our time. Thank you for talking with me{name}. Your report is next."]

# Between topics
thanks: ["Thank you.", "Okay.", "All right."]
next_part: ["Okay.", "All right.", "Let's keep going."]
skipped: ["Sure, we can skip that.", "No problem.", "That's fine."]
let_go: ["That's okay.", "No matter.", "That's all right."]
leave_it: ["We'll leave that one there.", "Let's leave that for now."]
eased:
  - There's no rush. Let's start fresh with this one.
  - Let's take a breath, and go on to something else.
  - Let's set that one aside, and take your time with this.
cut_in:
  - Let me stop you there, so that we have time for the rest.
  - Sorry to cut in.
  - I'll jump in here, in the interest of time.
callback: ["Earlier you said, “{sentence}” Let's stay near that.", "I'd like to go back to something. You said, “{sentence}”"]
callback_introduction: ["You touched on this in your introduction.", "Let's go back to something that you mentioned at the start."]
case_opening: ["Here's a scenario."]
next_part_started: ["You've made a start on my next question, so now give me the whole of it."]
exercise_first: ["Now for a scenario."]
exercise_over: ["That's the end of the scenario."]
exercise_next: ["Here's a different one."]
listed_skill: ["Your resume lists {skill}.", "I see {skill} on your resume."]

# Job requirements
requirement: ["The job asks for {requirement}.", "The posting calls for {requirement}."]
duty: ["In this job you would {requirement}.", "The posting says you would {requirement}."]
duty_ing: ["Part of this job is {requirement}.", "This job involves {requirement}."]
duty_done: ["The job calls for someone who has {requirement}."]
character: ["The job calls for someone who is {requirement}."]
requirement_quoted: ["The posting says “{requirement}”.", "One line of the posting reads “{requirement}”."]
requirement_unshown:
  - Which piece of your own work comes closest to that?
  - What's the nearest example from your own experience?
  - What have you done that would prepare you for it?
  - What's one example that shows you could take that on?
  - When have you had to do anything like that?
  - Where in your work so far has that come up?
  - What's the best evidence you can give me for that?
requirement_shown:
  - What's your best example of that?
  - When did you last have to do that for real?
  - Which piece of your work shows that best?
gap_whole: ["The job asks for {requirement}, which I don't see on your resume."]
gap_named: ["I don't see {term} on your resume."]
gap_also: ["It also mentions {term}, which I don't see on your resume."]
gap_question:
  - What's your experience with it, or with anything similar?
  - How much have you worked with it, or with something like it?
  - What's the closest you've come to it?
requirement_plainly: ["Think of one time your work was anything like that part of the job. What did you do?"]
requirement_hint: ["It needn't be an exact match. Something similar from a job, a course or volunteering counts."]

# Smaller questions, for a candidate who is unsure. replies.yaml has the other follow-ups.
test_it: ["Let's test that.", "Let's check that.", "Think that one through with me."]
another_angle: ["Let's try another angle.", "Let me come at it differently.", "Let's make it smaller."]
nearest_example:
  - What's the nearest thing to it that has happened to you, even a small one?
  - What's the most recent situation that was anything like that?
  - If it happened tomorrow, what would you do first?
small_motive:
  - What's the first thing that comes to mind, and why?
  - What's the one thing that matters most to you there?
  - How would you put it to a friend?
small_knowledge:
  - Which part of it are you surest of?
  - How would you go about working it out?
  - Where have you come across it, if anywhere?

# Asides
repeat: ["Of course.", "Sure.", "Here it is again."]
clarify: ["Let me put it another way.", "In other words.", "Here's what I'm after."]
clarify_open: ["Take it in whatever sense fits your experience, and tell me what you assume."]
clarify_part: ["It follows on from “{question}” A sentence will do."]
plainly_action: ["I mean the practical steps that you took yourself. What was one of them?"]
plainly_situation: ["I mean one real event, with a time and a place. What happened?"]
plainly_reason: ["I mean your thinking at the time. Why did it seem the best thing to do?"]
plainly_trade_off: ["Most choices have a cost or a runner-up. What was it here?"]
plainly_outcome: ["I mean what happened in the end. What was different because of what you did?"]
plainly_number: ["I mean something you could count or observe, like time, money or people. What would you point to?"]
plainly_resume: ["I heard something different from what your resume says. Which should I go by?"]
wait: ["Take your time.", "Of course. No rush.", "Sure. Start whenever you're ready."]
hint: ["Here's a nudge.", "This may help.", "Here's a pointer."]
hint_unsure: ["That's okay.", "No problem, here's a nudge.", "That's fine. This may help."]
hint_experience:
  - Pick one moment, however small. Say what the problem was, what you did, and how it ended.
  - Work, study or volunteering all count. Start with where you were and what needed doing.
  - Start from how it ended, and work back to what you did.
hint_motivation:
  - There's no right answer. Name one thing that matters to you, and say why.
  - Think of a day at work that you enjoyed, and start from there.
hint_knowledge:
  - Start with what you do know, and reason aloud from there.
  - Think of a simple example, and describe what happens in it.
hint_sample: ["You can make it up, or borrow from your own work."]
no_more_hints: ["That's all the help I can give on this one. Give it your best try, or say “skip”."]
not_heard:
  - Sorry, I didn't catch that clearly. Could you say it again?
  - I missed some of that. Could you give it to me once more, or type it?
still_not_heard: ["I'm having trouble hearing you, so that one won't count. Typing may work better."]
back: ["Back to my question.", "So, back to you.", "Let's pick up where we were."]
asked_hello: ["Hello, I'm with you.", "Yes, I'm here."]
asked_verdict: ["I keep my read to myself until the end. It will all be in your report."]
asked_answer: ["I'd rather hear your try first. The report will show what a full answer covers."]
asked_sample: ["Yes, play the person on this resume. Make it up, or borrow from your own work."]
asked_why: ["It's the kind of thing a real interviewer for this role would ask."]
asked_enough: ["Add whatever you think I should know, and I'll ask if I need more."]
asked_identity: ["I'm {speaker}, Hotseat's automated practice interviewer."]
asked_company:
  - That's one to ask in the real interview. This is practice, so I have no inside details.
  - I'd only be guessing, so keep that one for the real employer.
asked_minutes: ["We have about {count} left."]
asked_questions: ["After this one, we have {count} left."]
asked_last: ["This is the last one."]
asked_leave: ["Yes, that's fine.", "Yes, go ahead."]
asked_scope: ["That's your call. Just tell me what you choose.", "Make a sensible assumption, and say what it is."]
asked_early: ["Hold that one for the end. I'll leave time for your questions."]
asked_sample_opener: ["Just answer as yourself. Work, study and home life all count."]
asked_other: ["I don't have more on that, so take it as you see fit.", "I have nothing to add on that, I'm afraid."]
silence: ["Take your time. I can repeat the question, or put it another way.", "No rush. Thinking aloud is fine."]
silence_again: ["If you're stuck, ask me for a hint, or say “skip”.", "Say “hint” or “skip” if either would help."]

# Clarifying questions. The facts are on each exercise's own sheet.
more_questions:
  - What else would you like to know?
  - Anything else, before we go on?
  - Any other questions?
assume:
  - I don't have that detail, so make a sensible assumption.
  - That isn't specified, so assume what seems sensible.
assume_rest: ["For the rest, assume what seems sensible."]
assumption_noted: ["Fine, let's assume that.", "All right, we'll go with that."]
assumption_recalled: ["Keep to your assumption. You said, “{sentence}”"]

# Coding
revised: ["That version passes {passed} of {total} tests, and it's the one that counts."]
revised_not_run: ["I can't run that language here, so it doesn't change your result."]
problem:
  - "Let's write some code. {problem} It's in the Code tab. Think aloud if you like, and submit when you're ready."
  - "Here's another problem, in the Code tab. {problem}"
problem_clarify: ["{problem} The full statement and examples are in the Code tab."]
problem_asked: ["Go by the statement and examples in the Code tab. Where they're silent, tell me what you assume."]
problem_says: ["The statement says this. {line} Beyond that, tell me what you assume."]
keep_coding: ["Go ahead, and submit when you're ready.", "Carry on. Submit it when you want the tests run."]
try_again: ["Work from that, and submit again when you're ready.", "See where that takes you, and resubmit."]
offer_hint: ["Would a hint help?", "Would you like a nudge?"]
crashed:
  - "It stopped with an error before the tests could finish. What does the message point you to?"
  - "There's still an error that stops it. Which line would you look at first?"
failed:
  - "It passes {passed} of {total} tests, and fails on {case}. What does your code do in that case?"
  - "That's {passed} of {total}, and it goes wrong on {case}. Where does it part from what you expect?"
  - "Now it's {passed} of {total}, with a failure on {case}. What would you check next?"
failed_all:
  - "None of the tests pass yet. If you trace the first example by hand, what does your function return?"
  - "It isn't passing any yet. What do you see when you run the examples?"
raised:
  - "It passes {passed} of {total} tests, and raises an error on {case}. What does your code assume there?"
  - "That's {passed} of {total}, with an error on {case}. Which line could break on that input?"
slow:
  - "The answers are right on small inputs, but it runs out of time on a large one. Where is it repeating work?"
  - "It's still too slow on the large input. What could you keep, so as not to work it out again?"
endless:
  - "It runs out of time on {case}. What could keep it from finishing?"
  - "It still doesn't finish on {case}. What has to be true for it to stop?"
passed: ["All {total} tests pass.", "That passes all {total} tests."]
not_run: ["I can't run that language here, so let's talk it through."]
leave_code: ["That passes {passed} of {total}. Let's leave the code there."]
got_code: ["I have the new version."]
approach: ["Which input would be most likely to break that approach?", "Which edge case would you test first?"]
approach_bare:
  - In words, how would you solve it?
  - What's the simplest approach that would work, even a slow one?
scratchpad:
  - I have your code. How does it answer my question, in your own words?
  - I've got that version. What's the key step in it?

# Resume lines. The questions on them are in claims.yaml.
claim_any:
  - What's the story behind that?
  - What did that ask of you that the resume doesn't show?
  - Which part of that would have gone differently without you?
  - What went wrong along the way?
  - What did you have to learn in order to do that?
  - Which day of that work do you remember best?
claim_plainly: ["Your resume says {claim}. What did you yourself do, from start to finish?"]
own_work:
  - What's one recent piece of work that you're proud of?
  - What's the hardest problem you've dealt with at work in the past year?
own_work_technical:
  - What's the most demanding piece of work you've done recently?
  - What's one recent problem that took all of your skill to solve?
own_work_instead: ["Forget the sample resume for this one."]
own_work_hint: ["It needn't be from a job. A course, a project or volunteering counts."]
own_work_plainly: ["Pick one project, case or task that you remember well. What did you do on it?"]
switch: ["Your most recent title is {position}. What's behind the move to {role}?"]
switch_plainly: ["Why do you want this kind of work, rather than what you've been doing?"]
switch_deeper:
  - What from your earlier work will help you most in this job?
  - What have you done so far to find out whether it suits you?
position: ["Your resume has you as {position} at {employer}.", "I see you've worked at {employer}, as {position}."]
position_question:
  - What's one piece of work there that you'd want to be judged on?
  - What's the hardest problem you handled there?
  - What's one thing that was better there because of you?

# Said while a language model is still writing. Any other line may come next, so none of them starts this way.
lead_in: ["I see.", "Got it.", "So."]
