# How the report and the coach word each aspect of an answer.
#   {about}     the start of the question's resume line, or its topic
#   {question}  the question, in quotation marks
#   {hint}      the question's own hint, or nothing
#   {point}     the key point or resume line concerned
# A [blank] stands for a fact that only the candidate knows. `frame` is a line of the outline. `title_partial`
# is for an aspect that was partly shown. `weight` ranks a gap among the things to fix first.

aspects:
  relevance:
    label: Your answer
    weight: 40
    noun: a direct answer
    missing: The answer did not address what was asked.
    partial: The answer strayed from what was asked.
    title: Answer what was asked
    title_partial: Stay on the question
    remedy: "Make your first sentence a direct reply to this: {question}"
    lesson: An interviewer listens for their own question in your first sentence. A good story on another subject earns nothing.

  situation:
    label: Situation
    weight: 14
    praise: set a specific scene
    noun: the background
    missing: You did not say what the problem was, or who it affected.
    partial: The problem, and what was at stake, were only sketched.
    title: Open with the problem
    title_partial: Say what was at stake
    remedy: Before any step, say what was wrong and who it affected.
    frame: "At [where and when], [what was wrong, and who it affected]."
    lesson: One real occasion can be checked and questioned, and a general habit cannot. Two sentences are enough.

  action:
    label: Your own part
    weight: 22
    praise: said what you did yourself
    noun: your own part
    missing: You named no step that you took yourself.
    partial: You gave few steps of your own.
    title: Say what you did yourself
    title_partial: Say more of what you did yourself
    remedy: Give two or three of your own steps, in order, and name one decision that was yours.
    frame: I [your first step], then I [your next, with the tool or person involved].
    lesson: The interviewer is hiring you and not your team, so “we” leaves them nothing to credit.

  reason:
    label: Reasoning
    weight: 12
    praise: gave your reasons
    noun: your reasons
    missing: You did not say why you did it that way.
    partial: Your reason was only half told.
    title: Say why you did it that way
    remedy: Say what pointed you to your approach, and what would have happened otherwise.
    frame: I did it that way because [what you knew at the time].
    lesson: A reason shows judgement, which carries over to the next job. A list of steps shows only that you were there.

  trade_off:
    label: Trade-off
    weight: 0
    praise: weighed a trade-off
    noun: the trade-off
    missing: You named no other option, and no cost of the one that you took.
    partial: You touched on a trade-off, but gave only one side of it.
    title: Name what you gave up
    remedy: Say which option you turned down, and what that cost.
    frame: I could have [the other option], but [why you turned it down].
    lesson: Naming what a choice cost shows that it was a choice. It matters more the more senior the role.

  outcome:
    label: Outcome
    weight: 20
    praise: said how it turned out
    noun: the outcome
    missing: You did not say how it turned out.
    partial: The result could be firmer.
    title: End on the result
    title_partial: Make the result concrete
    remedy: Close with what was different afterwards, and who noticed.
    frame: Afterwards, [what changed, and for whom].
    lesson: Without an ending, the interviewer cannot tell whether what you did worked.

  number:
    label: A figure
    weight: 10
    praise: backed it with a figure
    noun: a figure
    missing: You gave no figure for the size of the problem or the result.
    partial: You gave a figure, but nothing to compare it with.
    title: Put a number on it
    title_partial: Give your figure a comparison
    remedy: Give the before and after, and say how it was measured. An honest estimate will do.
    frame: It went from [before] to [after], measured by [the source of the figure].
    lesson: A figure, with how it was measured, turns a claim into something that the interviewer can repeat to others.

  key_point:
    label: Key point
    weight: 18
    missing: "Not fully covered: {point}"
    partial: "Only touched on: {point}"
    contradicted: "What you said conflicts with this: {point}"
    title: "Complete your answer: {about}"
    title_contradicted: "Correct a fact: {about}"
    remedy: "A full answer covers this: {point}"

  accuracy:
    label: Accuracy
    weight: 75
    missing: This statement is probably wrong.
    title: Check this claim
    remedy: If it holds, be ready to say how you know. If not, correct it or take it out.
    lesson: One false statement makes an interviewer doubt the true ones around it.

  resume:
    label: Resume
    weight: 70
    missing: Your resume says “{point}”, and your answer did not agree.
    title: Square your answer with your resume
    remedy: Check which version is true. Then correct that line of the resume, or rehearse it as written.
    lesson: One mismatch makes an interviewer doubt every other line, so it costs more than a thin answer.

  tests:
    label: Tests
    weight: 30
    missing: "{point}"
    title: Get “{about}” passing
    remedy: Run your code on the examples before you submit it.

# What replaces the wording above for a kind of question. One about goals or fit asks for no story.
kinds:
  motivation:
    relevance:
      frame: "[Your answer, in one direct sentence]."
    situation:
      label: Specifics
      praise: were specific
      noun: specifics of your own
      missing: Nothing in it was particular to you, so anyone could have said it.
      partial: It had few specifics of your own.
      title: Make the answer your own
      title_partial: Make the answer your own
      remedy: "Tie it to one job, project or moment of yours. The question was: {question}"
      frame: For example, [one job, project or moment of yours that shows it].
    reason:
      missing: You did not say why.
      title: Give your reason
      remedy: "Add one “because”, drawn from your own experience."
      frame: That matters to me because [the reason, from your own experience].

# The outline's `frame`s for a topic of the packs or of wording/claims.yaml. Any other topic keeps those above.
frames:
  Adaptability:
    situation: "At [where and when], I was counting on [what you expected], and then [what changed]."
    action: I [the first thing that you changed], and I got up to speed by [how].
    outcome: Within [how long], [what you could do or deliver].
  Communication:
    situation: "At [where and when], [who] needed to hear [what], and it was hard because [what stood in the way]."
    action: I [how you prepared], and I put it as [the words or example that you used].
    outcome: They [what they said or did next].
  Conflict:
    situation: "At [where and when], [who] wanted [their way] because [their best reason], and I wanted [yours]."
    action: I [how you raised it], and I showed them [your evidence].
    outcome: We settled on [the decision], and afterwards [how it worked out between you].
  Customer focus:
    situation: "At [where and when], a customer [what they wanted, and what stood in the way]."
    action: I [what you asked or found out], then I [what you offered them].
    outcome: The customer [what they did next].
  Debugging:
    situation: "At [where and when], [the symptom], and it was hard to find because [why]."
    action: I ruled out [your first guess] by [the test], then I traced it to [the cause].
    outcome: After the fix, [what changed], and [what stops it coming back].
  Impact:
    situation: "Before I started, [how things stood, and who it affected]."
  Influence:
    situation: "Before I started, [how things stood, and who it affected]."
    action: I [what you showed or tried], and I answered [whose objection] by [how].
  Integrity:
    situation: "At [where and when], [what was wrong], and it would have been easier to [the easy way out]."
    action: I went to [whom], and I said [your words].
    outcome: It cost [what it cost you], and [what happened in the end].
  Leadership:
    action: I decided [the call that was yours], and I got [whom] behind it by [how].
  Learning from failure:
    situation: "At [where and when], I [your mistake, in plain words], and it cost [whom, and what]."
    action: I told [whom] within [how long], and I [how you repaired it].
    outcome: Since then I [what you do differently], and [the proof that it works].
  Mentoring:
    situation: "At [where and when], one person was stuck on [what]."
    action: I noticed [what was holding them back], so I [what you did with them].
    outcome: After [how long], they could [what they could not do before].
  Patient advocacy:
    situation: "At [where and when], I noticed [the sign or the order that worried you]."
    action: I checked [what], then I told [whom], saying [your words].
    outcome: The plan changed to [what], and the patient [how they did].
  Prioritizing:
    situation: "At [where and when], [one demand] and [another] could not both be met."
    action: I put [which] first, and I told [whom] that [what would wait].
    outcome: "[What got done], and [what became of the rest]."
  Problem solving:
    action: I checked [what you looked at first], found [what], and then I [what you did about it].
  Teamwork:
    situation: "At [where and when], a colleague [what they were doing, and what it did to the work]."
    action: I asked them [what], and I [what you took on or changed].
  Introduction:
    relevance: I am [your work today], and most recently I [the result closest to this job].
    reason: I am here because [what this job adds].
  Career goals:
    relevance: I want to [the work that you want to be doing].
  Self-awareness:
    reason: I know that because [the feedback or the result that showed you].
  Expectations:
    reason: I base that on [the figures that you looked up, or what matters most to you].

# Things to fix that are about the whole answer, and not one aspect of it.
whole:
  brief:
    weight: 45
    title: Tell the whole story
    problem: You answered in {words}.
    remedy: A story takes about a minute. Go on to {lacks}, without waiting to be asked.
  # These three are named after the analyzer's answer types.
  vague:
    weight: 45
    title: Say something that can be checked
    problem: Nothing in your answer was concrete enough to check.
    shortfall: had nothing concrete enough to check
    remedy: "Give one real case, or one exact fact, in your first two sentences. The question was: {question}"
  off_topic:
    weight: 40
    title: Answer what was asked
    problem: Your answer was not about what was asked.
    shortfall: did not address what was asked
    remedy: "Make your first sentence a direct reply to this: {question}"
  joke:
    weight: 40
    title: Give a serious answer
    problem: Your answer did not read as a serious one.
    shortfall: did not get a serious answer
    remedy: "A light remark is fine once you have answered. The question was: {question}"
  impossible_figure:
    weight: 100
    title: Check this figure
    problem: "This figure cannot be right: nothing falls by over 100%, and a change must run the way that you say."
    remedy: Work it out again from the real before and after, and give those two numbers.
  retracted:
    weight: 110
    title: Tell only what happened
    problem: "You withdrew what you had claimed:"
    remedy: Choose something that you really did, however small. It will stand up to follow-ups.
  # For an answer below the bar in which no single gap is certain.
  # None of these says what the answer lacked. `below_bar_` and a topic's name serves a question on that topic.
  below_bar:
    weight: 15
    title: Take this answer further
    problem: &below_bar It scored {score}, which is below the bar.
    remedy: "Go through it step by step: what you found, what you did yourself, and why. The example under the question shows how much detail that takes."
  below_bar_requirement:
    weight: 15
    title: Back it with one real case
    problem: *below_bar
    remedy: "Take one time that you did this, or the nearest thing to it. Say what you did yourself, and what would carry over to this job."
  below_bar_introduction:
    weight: 15
    title: Sharpen your introduction
    problem: *below_bar
    remedy: "In under a minute, give your work today, the result of yours that is closest to this job, and why this job is next."
  below_bar_motivation:
    weight: 15
    title: Tie your reasons to the work
    problem: *below_bar
    remedy: Lead with one part of this job that you want to do, and tie it to something that you have done.
  below_bar_opinion:
    weight: 15
    title: Back your answer with a fact
    problem: *below_bar
    remedy: Answer in one direct sentence, then add one fact or occasion of your own that supports it.
  below_bar_knowledge:
    weight: 15
    title: "Go over the key points: {about}"
    problem: *below_bar
    remedy: Check your answer against the key points under the question.
  below_bar_explanation:
    weight: 15
    title: Explain it step by step
    problem: *below_bar
    remedy: Give the direct answer first, then how it works, then one example.
  unprompted:
    weight: -25
    title: Bring up {noun} unasked
    problem: "You had it, but the interviewer had to ask:"
    remedy: Move that into your first answer. Not every interviewer will dig for it.
  declined_experience:
    weight: 15
    title: "Have a story ready: {about}"
    problem: &declined You did not attempt {question}
    remedy: Choose the occasion before the interview, since a small real one beats a pass. {hint}
  # The candidate may never have done what the posting asks for.
  declined_requirement:
    weight: 15
    title: "Have an answer ready: {about}"
    problem: *declined
    remedy: If you have not done it, say so in one sentence. Then give the nearest thing that you have done, and how you would close the gap.
  declined_motivation:
    weight: 15
    title: "Have an answer ready: {about}"
    problem: *declined
    remedy: Settle on one sentence, and one reason from your own experience. {hint}
  declined_knowledge:
    weight: 15
    title: "Go over the key points: {about}"
    problem: *declined
    remedy: "A full answer covers this: {point}"
  declined_code:
    weight: 15
    title: Submit something that runs
    problem: You submitted no code for “{about}”.
    remedy: Write the slow, obvious solution first. It passes most of the tests.

# One faulty reply in a thread, by the analyzer's answer type. {reply} is "your first reply" or "your reply to “…”".
# `question` serves any reply that surely gives no answer, when its type is not certain.
replies:
  question:
    label: An answer
    weight: 24
    title: Answer each question directly
    problem: "{reply} did not answer the question."
    shortfall: had a reply that did not answer the question
    remedy: Make your first sentence a direct reply. If you have none, say so, and offer the nearest thing.
  vague:
    label: A concrete reply
    weight: 24
    title: Give a concrete reply each time
    problem: "{reply} gave no concrete answer."
    shortfall: had a reply with no concrete answer
    remedy: Open with one fact, such as a name, a step or a figure. If you do not have one, say so.
  off_topic:
    label: A direct reply
    weight: 30
    title: Answer what was asked
    problem: "{reply} was about something else."
    shortfall: had a reply that was about something else
    remedy: Make your first sentence a direct reply, and only then add anything else.
  joke:
    label: A plain reply
    weight: 25
    title: Say it plainly
    problem: "{reply} had a joking tone."
    shortfall: had a reply with a joking tone
    remedy: An interviewer may not take it as your answer. Make the point plainly, and keep any light remark for after it.
  dont_know:
    label: The follow-up
    weight: 10
    title: Be ready for the follow-up
    problem: "{reply} left it unanswered."
    shortfall: had a follow-up that went unanswered
    remedy: Work out an answer to it now. When you do not know, say what you do know, and how you would find out.
  incorrect:
    label: Accuracy
    weight: 50
    title: Check your facts
    problem: something in {reply} is probably wrong.
    remedy: Go through each statement in it, and keep those that you can back up.
