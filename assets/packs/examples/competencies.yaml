# The question that each competency's example answers reply to. `topics` are others that it serves, in a role family
# that has no story of their own.
competencies:
  Introduction: {question: Can you tell me about yourself?}
  Motivation: {question: "Why this role, and why here?"}
  Impact:
    question: Pick one result on your resume. How did you get it?
    topics: [Achievement, Execution, Job fit, Winning business, Technical judgement]
  Ownership:
    question: Can you tell me about a problem you fixed that wasn't your job to fix?
    topics: [Craft, Customer focus]
  Conflict: {question: Can you tell me about a time you disagreed with someone at work?}
  Learning from failure: {question: Can you tell me about a mistake you made that affected someone else?}
  Teamwork:
    question: Can you give me an example of helping a colleague who was struggling?
    topics: [Collaboration, Reaching students]
  Communication: {question: Can you tell me about a time you had something hard to tell or explain to someone?}
  Prioritizing:
    question: Can you tell me about a time you had more to do than you could finish?
    topics: [Working under pressure]
  Problem solving:
    question: What's a hard problem that you had to work out for yourself?
    topics: [Debugging, Rigor]
  Adaptability: {question: Can you tell me about a time you had to adjust in a hurry?}
  Integrity:
    question: Can you tell me about a time you were under pressure to cut a corner?
    topics: [Patient advocacy, Safety]
  Leadership:
    question: Can you tell me about leading people through a change they didn't want?
  Influence: {question: Can you tell me about a time you needed help from people who didn't report to you?}
  Mentoring: {question: Can you tell me about someone whose work improved because of your feedback?}
  Craft: {question: Which piece of your work shows your standards best?}
  Customer focus: {question: Can you tell me about a time you turned an unhappy customer around?}
  Patient advocacy: {question: Can you tell me about a time you spoke up for a patient?}
  Reaching students: {question: Can you tell me about a student who was hard to reach?}
  Rigor: {question: Can you tell me about a result of your own that you doubted?}
  Safety: {question: Can you tell me about a time you stopped unsafe work?}
  Technical judgement: {question: Can you tell me about a technical choice that had a real trade-off?}
  Winning business: {question: Can you tell me about a customer that was hard to win?}
