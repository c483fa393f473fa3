# What the built-in interviewer says to an answer, by what the analyzer found in it. The rules of lines.yaml hold.

quote: ["You said, “{sentence}”", "You told me, “{sentence}”"]

# A thin answer, by what it lacks
gap_example:
  - What's one specific time that happened, from start to finish?
  - When did you last do that for real?
  - Which real occasion can you take me through?
gap_action:
  - I've heard what happened, but not your part in it. What did you do yourself?
  - What was the first thing that you personally did about it?
  - Which steps did you take yourself?
gap_reason:
  - Why did you choose that over the alternatives?
  - What made you go about it that way?
  - What was your reasoning there?
gap_motive:
  - Why does that matter so much to you?
  - What in your own experience led you to that?
gap_outcome:
  - How did that turn out in the end?
  - What was different afterwards, because of what you did?
  - Where did things stand when you were done?
gap_number:
  - How big was the change, even roughly?
  - What were the figures before and after?
  - What number would you put on that improvement?
gap_detail:
  - Which one part of that can you take me through in detail?
  - What's one specific thing in that which you could tell me more about?
gap_mechanism:
  - What else would a complete answer need to cover?
  - That's a start. What would you add to it, in more detail?
in_short:
  - In a sentence or two, how did it end?
  - Briefly, what was the result?

# An answer with nothing in it
vague: ["I haven't heard anything concrete yet.", "That's still very general.", "I can't picture it yet."]
vague_experience:
  - What's one thing that you actually did, on one particular day?
  - In plain words, what was the first thing you did?
  - What's one real case where that happened?
vague_knowledge:
  - What's one concrete example of what you mean?
  - In plain words, what's one specific thing that it involves?
vague_motivation:
  - What's one specific thing that is true of you, and not of every candidate?
  - What's one real experience behind that?
vague_follow_up: ["What's one specific fact that you can give me on that?", "What's one real example of that?"]
off_topic:
  - That's a different subject from the one I asked about.
  - I don't think that answers my question.
  - Let me bring you back to what I asked.
# A brash but sincere answer can read as a joke, so these must not insult one.
joke: ["That's colorful. Now the straight version, please.", "Fair enough, but give me the serious answer.", "All right, but seriously."]
joke_motivation: ["And on a serious note, what's the main thing that you'd want me to know?"]
not_answered: ["Let me ask that once more.", "I'd like to stay on that."]
unanswered: ["I didn't get an answer to that, but let's move on.", "I'll note that as unanswered."]

# A doubtful claim, asked about and never called false
doubt:
  - That isn't what I would expect. What makes you confident of it?
  - I'd like to check that. What is it based on?
  - That surprises me. How do you know that it holds?
doubt_unquoted:
  - Part of that isn't what I would expect. Which of those claims would you want to double-check?
  - I'd like to test that. Which part of it are you least sure of?
doubt_left: ["I'm not convinced on that point, so it's worth checking later.", "I'd double-check that afterwards."]
retraction:
  - Thank you for saying so. What's something that you really did, even if it's smaller?
  - I appreciate the honesty. What part, if any, was really yours?
retraction_left: ["Thank you for being straight about that."]
conflict:
  - "Your resume says {claim}. How does that fit with what you just told me?"
  - "That sounds different from your resume, which says {claim}. Which should I go by?"

# When no written line is sure to fit, or no analysis is ready. None assumes anything of the answer.
neutral_experience:
  - Looking back, what would you do differently?
  - What was the hardest part of that for you?
  - Which part of that matters most to you?
  - What did you take from that into later work?
neutral_knowledge:
  - What's the most common mistake that people make there?
  - Where has that been hardest to get right in practice?
  - What would you add, if you had another minute?
neutral_motivation:
  - What's one experience that shaped that view?
  - What would make you change your mind about that?
  - What would you add, if you had another minute?
neutral_doubt:
  - How would you confirm that before relying on it?
  - What is that based on, if someone asked you to back it up?
neutral_topic:
  - Staying with {topic}, what's one thing that experience has taught you?
  - Where has {topic} mattered most in your own work?
  - When it comes to {topic}, what would you most like to get better at?
  - What's one mistake you've seen people make with {topic}?

# "I don't know", to a question with no written hint
unsure_experience:
  - What's the closest thing to it that you have done?
  - How would you go about it, if it came up tomorrow?
unsure_claim: ["Which part of that work do you remember best?"]
unsure_knowledge:
  - What's the closest thing to it that you do know?
  - How would you go about finding out?
unsure_motivation: ["What's one thing that you would want from your next job?"]

# A turn that is not an answer
simpler: ["Let me ask something simpler."]
simpler_experience: ["What did you learn from that?", "What was difficult for you?"]
simpler_knowledge: ["Which part of your answer matters most?", "What is one example of what you told me?"]
simpler_motivation: ["What matters most to you in a job?"]
recall: ["You said, “{sentence}”"]
recall_nothing: ["You hadn't started on this one yet."]
why_claim: ["It's on your resume, and I'd like to hear the story behind it."]
why_requirement: ["The posting asks for it, so a real interviewer would too."]
why_topic: ["It shows me how you handle {topic}, which matters in this job."]
why_plain: ["It shows me how you would think and act in this job."]
premise: ["My mistake.", "Fair enough."]
premise_claim: ["Then what was the hardest part of what you did do?"]
premise_story: ["What's the closest thing to it that you have done?"]
premise_instead: ["How do things really stand?", "What should I be asking about instead?"]
clarify_term: ["If a term is new to you, tell me your best guess, or say “skip”."]
language: ["I'm sorry, I can only do this in English. Simple English is fine, and grammar isn't scored."]
confidential: ["Of course, keep that private. Tell me only what you can, or ask me to move on."]
nerves: ["That's completely fine. Take a moment, and start when you're ready."]
scope_story: ["Any example that you know well will do, from work or outside it."]
recall_transcript: ["Your last answer is in the transcript, word for word."]
