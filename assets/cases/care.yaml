# docs/content.md describes the form of a case.

post-op-decline:
  title: A patient who seems different
  format: Clinical scenario
  level: mid
  roles: [nurse]
  brief: You're on nights. Your patient is seventy-two, two days after bowel surgery, and his daughter says that he's not himself.
  ask: What would you want to know as you assess him?
  facts:
    the vital signs: His pulse is one eighteen, pressure ninety over fifty, breathing twenty-six, and temperature thirty-eight point nine Celsius. | What are his vitals? | What are his latest obs? | What's his blood pressure and heart rate? | Does he have a fever? | What are his observations? | What's his early warning score? | Is he tachycardic or hypotensive? | pulse respiratory temp BP NEWS HR febrile
    his mental state: He's drowsy and newly confused, with no weakness on either side. He was alert at handover. | Is he alert and oriented? | What's his baseline? | Is he confused? | What does she mean by not himself? | Is he responding to me? | Are there signs of a stroke? | consciousness GCS neuro delirium awake AVPU behavior
    the wound: His abdomen is firm and more painful, and the drain fluid is cloudy. | How does the surgical site look? | Is he in pain? | Is his belly tender or distended? | What's in the drain? | How is his abdomen? | incision bleeding drainage dressing stomach tummy
    his oxygen: His airway is clear, and his saturation is ninety-one percent on air. | What's his oxygen saturation? | Is his airway clear? | How is his breathing? | Is he on oxygen? | sats SpO2 lungs chest O2
    urine output: He has passed sixty milliliters in four hours. | What's his urine output? | Is he passing water? | What's his fluid balance? | peeing catheter fluids kidney
    his medication: His last opioid was six hours ago. He's allergic to penicillin. | What medications has he had? | Does he have allergies? | When did he last have pain relief? | What's on his drug chart? | meds drugs antibiotics morphine opiates analgesia
    his blood sugar: His blood sugar is normal, and no other tests have been sent tonight. | What's his glucose? | Are there any lab results? | Have any bloods been sent? | Could he be hypoglycemic? | labs bloods lactate BM white count cultures
  stages:
    response:
      ask: He's newly confused and feverish, with a fast pulse, low pressure and a firm abdomen. What do you do?
      plainly: What do you suspect, and what comes first?
      hint: Think about what links those signs after bowel surgery.
      points:
      - Recognize likely sepsis, possibly from a leak, as an emergency. | What do you think is happening?
      - Call the rapid response team and the surgeon, and stay with him. | Who do you call?
      - Give oxygen and secure access, ready for cultures, lactate, fluids and antibiotics. | What do you get ready?
      deeper: What would tell you that he's responding?
    escalation:
      ask: The doctor on call says it's probably the pain medicine, and to recheck in two hours. What do you say?
      plainly: How do you respond when your concern is dismissed?
      hint: Be specific about what you need, and by when.
      points:
      - Restate the findings in a structured way, and ask for a bedside review now. | What are your exact words?
      - Go up the chain of command or call rapid response, without waiting. | What if the answer is still no?
      - Keep monitoring, and document the findings, times and calls. | What do you record?
      deeper: What do you tell his daughter?

four-patients:
  title: Four patients at once
  format: Clinical scenario
  level: junior
  roles: [nurse]
  brief: Your shift has just begun. One patient has chest discomfort, one wants pain relief, one is due insulin, and one is waiting to go home.
  ask: What would you ask me before choosing who to see?
  facts:
    the chest discomfort: He's fifty-eight, sweating and short of breath. It began ten minutes ago, at rest. | What about the patient with chest pain? | Is the chest pain new? | When did the chest pain start? | What does the chest patient look like? | cardiac radiating symptoms heart breathless
    the blood sugar: Her sugar is mildly high, she feels well, and breakfast comes in thirty minutes. | What's the diabetic patient's glucose? | Has she eaten? | What's the latest sugar reading? | When is the meal coming? | insulin diabetes tray
    available help: You have a nursing assistant, and the charge nurse is at the desk. | Can I delegate to anyone? | Is another nurse free? | aide CNA HCA
    the pain: It's six out of ten, in a knee replaced yesterday. His observations are normal. | How bad is the other patient's pain? | Why does that patient need pain relief? | Where is the pain, and what's the score? | score painkiller
    the discharge: She's stable, and still needs teaching on her new medicines. | Is the discharge patient stable? | Can the one going home wait? | Is the discharge paperwork ready? | home leaving
    the vital signs: The man with chest discomfort has a pulse of one ten. The others are stable. | What are their vitals? | What are their latest obs? | Is anyone unstable?
  stages:
    priorities:
      ask: The man with chest discomfort is sweating and breathless. The other three are stable. What do you do, in what order?
      plainly: Who comes first, and what do you do for them?
      hint: Ask who could be harmed by a ten minute wait.
      points:
      - See the chest pain first, since it may be a heart attack. | Who can't wait?
      - Take vital signs, get an ECG within minutes and call for help. | What do you do at his bedside?
      - Time the insulin with breakfast and treat the pain next, leaving the discharge until last. | What about the other three?
      deeper: What would change that order?
    delegation:
      ask: You'll be with him for half an hour. You have an assistant and a charge nurse. Who does what?
      plainly: What can you hand over, and to whom?
      hint: Some tasks need a license.
      points:
      - The assistant takes routine observations and comfort tasks. | What can the assistant do?
      - Medicines, assessment and teaching go to another nurse. | What can't the assistant do?
      - Give clear instructions on what to report, and check back. | How do you know that it was done?
      deeper: What do you say to the patient who is kept waiting?

lost-class:
  title: A lesson that didn't land
  format: Classroom
  level: junior
  roles: [teacher]
  brief: You taught adding fractions yesterday. More than half of the class got the exit question wrong, and the unit test is next week.
  ask: What would you want to know before planning the next lesson?
  facts:
    the errors: Most added the tops and the bottoms, so that a half plus a third made two fifths. | What mistakes did they make? | Is there a common misconception? | What did the wrong answers look like? | Did they all go wrong in the same way? | wrong work denominators numerators pattern
    prior knowledge: About ten of them are still unsure of equivalent fractions. | What did they already know? | Do they understand equivalent fractions? | What have they covered before? | Can they find a common denominator? | prerequisite background previous basics
    the class: There are twenty-eight ten-year-olds. Four are learning English, and six got everything right. | How many students are there, and how old? | Does anyone have additional needs? | What year group is it? | Who got it right? | Are there English learners? | grade level special kids children pupils IEP SEN EAL ability
    the lesson: You showed the method on the board, and nobody asked a question. | How was it taught? | What did I do in yesterday's lesson? | Did I use visuals or check understanding? | explain teach model practice
    available help: You have fraction strips, small whiteboards and an aide for twenty minutes. | Do I have a teaching assistant? | What materials can I use? | manipulatives TA
    the schedule: You have four lessons before the test. | How many lessons do I have left? | How long until the test? | Is there time to reteach? | time pacing days periods
  stages:
    reteaching:
      ask: Most added the tops and the bottoms, while six got everything right. What does tomorrow's lesson look like?
      plainly: How would you teach it differently?
      hint: Let them see why their answer can't be right.
      points:
      - Confront the misconception with a visual model, such as fraction strips. | How do they see that it's wrong?
      - Group by need, with support on equivalence and a challenge for those who are secure. | What do the six do meanwhile?
      - Check every student's understanding during the lesson. | How will you know before they leave?
      deeper: What if it still doesn't land?
    behavior:
      ask: Midway, a boy throws his strips on the floor and says that he's too stupid for this. Everyone looks. What do you do?
      plainly: How do you respond, then and afterwards?
      hint: Think about what the behavior is protecting.
      points:
      - Stay calm and keep the class working, with no public confrontation. | What do you do in the first ten seconds?
      - Speak to him privately, and give him a step that he can succeed at. | What do you say to him?
      - Hold the expectation about the behavior, and follow up on any pattern. | What happens after the lesson?
      deeper: When would you call home?

parent-meeting:
  title: An angry parent
  format: Classroom
  level: mid
  roles: [teacher]
  brief: I'll play a parent. My daughter has always had top grades, you've just failed her essay, and I think you're picking on her.
  ask: What would you like to ask me about her?
  facts:
    home: She's been up late since her grandmother went into hospital, and she minds her brother after school. | Has anything changed at home? | How is she doing outside school? | Is something happening in her life? | Has she seemed tired or worried? | family sleep stress upset
    her view: She says that she didn't understand the task, and was afraid to ask you. | What has she told you? | Why does she feel picked on? | How does she feel about it? | Did she understand the assignment? | say think
    what the parent wants: I want a chance for her to fix it, and I want to hear about problems sooner. | What would you like to happen? | What do you want from me? | How can I put this right? | outcome hoping
    the essay: It was half the required length, and cited no evidence. It was marked against the shared rubric. | Why did the essay fail? | What was wrong with her work? | How was it marked? | rubric grade criteria
    my authority: School policy allows one resubmission within two weeks. | Can she redo the work? | Is a retake allowed? | rewrite resubmit
    other classes: Her math grade has slipped too. | How is she doing in other subjects? | Is it only my class? | Have her other grades dropped? | teachers
  stages:
    response:
      ask: She's had a hard month at home, and nobody told me that she was slipping. I want that grade changed. What do you say?
      plainly: How do you answer me, in your own words?
      hint: We both want the same thing for her.
      points:
      - Listen, and acknowledge that the parent should have heard sooner. | Which part of my complaint is fair?
      - Explain the grade from the rubric and her work, and keep the standard. | Why did she get that grade?
      - Offer a fair way to recover, such as a supported resubmission. | What can she do about it?
      deeper: What if I ask for the principal?
    plan:
      ask: All right. What will be different over the next month?
      plainly: What plan would you agree with me?
      hint: Say who does what, and by when.
      points:
      - Involve the student, with small steps and regular check-ins. | What's her part in it?
      - Bring in the counselor or her other teachers, with the family's agreement. | Who else could help?
      - Set a date to update the parent, and record what was agreed. | When will I hear from you?
      deeper: How do you make it easier for her to ask for help?
