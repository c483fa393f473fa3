# Feedback on the candidate's own questions, by each one's subject. Suggestions are offered in this order.
summaries:
  none: You had no questions. It is not scored here, but many interviewers read that as low interest, so bring two.
  one_on_work: You asked about the work itself, which shows that you are weighing the job.
  several_on_work: You asked more than one question about the work itself, which shows that you are weighing the job.
  only_terms: You asked only about terms. They are fair to ask, but open with a question about the work.
  unknown: You came with something to ask, which interviewers read as interest.
  none_on_work: None of your questions was about the work itself. Open with one that is.

subjects:
  success:
    category: work
    comment: This tells you how you would be judged, and shows that you intend to deliver.
    suggestion: What would a good first six months in this job look like?
  challenges:
    category: work
    comment: This gets past the posting. When you hear the answer, say where you have met something like it.
    suggestion: What did the last person in this job find hardest?
  role:
    category: work
    comment: This shows that you are picturing yourself in the job.
    suggestion: What would I spend most of an ordinary week on?
  team:
    category: work
    comment: This tells you what your working day would be like, so it is worth asking.
    suggestion: Who would I work with most closely, and what do they need from me?
  manager:
    category: work
    comment: How you will be managed is hard to learn anywhere else.
  growth:
    category: work
    comment: This says that you mean to stay. Ask for a recent case, and you will hear more than the policy.
  culture:
    category: work
    comment: Worth knowing. You learn most by asking about one recent event, such as the last disagreement.
  company:
    category: work
    comment: This shows interest beyond your own job.
  process:
    comment: A sensible one to finish on.
  feedback:
    comment: This can give you a chance to answer a doubt, though many interviewers will not say.
  interviewer:
    comment: This builds rapport, and often gets a frank answer.
  pay:
    category: terms
    comment: Fair to ask. The recruiter can usually answer it best.
  benefits:
    category: terms
    comment: Fair to ask. It can also wait for the offer.
  schedule:
    category: terms
    comment: Fair to ask, if it would decide whether you take the job.
  basics:
    category: basics
    comment: This can usually be looked up beforehand. Say what you read, and ask about that.
  other: {}
