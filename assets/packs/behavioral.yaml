# Stories that any role can be asked for, by competency.
behavioral:
  Ownership:
  - junior: What was your part in one piece of work you're proud of?
    plainly: Which one thing that you made or achieved would you most like me to know about?
    hint: A job, a course or volunteering all count, so pick one where you can say what changed.
    deeper: What was the hardest decision in it? | What would have happened without you?
  - mid: Can you tell me about a problem you fixed that wasn't your job to fix?
    plainly: When did you step in on something that nobody had asked you to do?
    hint: Think of something everyone worked around until you dealt with it.
    deeper: Why had nobody else fixed it? | What did you put aside to make the time?
  - senior: Can you walk me through a time you inherited something that was failing?
    plainly: When did you take over work that was in trouble, and turn it around?
    hint: Start with the state you found it in, then the first thing you changed.
    deeper: What did you decide to leave broken? | How did you know it had turned the corner?
  Conflict:
  - junior: Can you tell me about a time you disagreed with a teammate?
    plainly: How did it end when you and a colleague wanted different things?
    hint: Pick one real disagreement, and give their side as well as yours.
    deeper: What was their best argument? | How did you two work together afterwards?
  - mid: Can you tell me about a time you thought your manager was wrong?
    plainly: What did you do when you disagreed with a decision from your boss?
    hint: Say what you told them, and what you did once the decision was final.
    deeper: What evidence did you bring? | Looking back, who was right?
  - senior: Can you describe a time two teams wanted opposite things and you had to settle it?
    plainly: When did you get two groups with different goals to agree?
    hint: Say what each side needed underneath what it asked for.
    deeper: What did each side give up? | How long did the agreement hold?
  Learning from failure:
  - junior: Can you tell me about a mistake you made that affected someone else?
    plainly: What did you do after a time you got something wrong?
    hint: Choose a real mistake, and spend most of your time on the repair.
    deeper: How soon did you tell them? | What do you do differently now?
  - mid: Can you tell me about a time you missed a deadline or a target?
    plainly: When did you promise something and fall short?
    hint: Start from the moment you knew it was slipping.
    deeper: What was the earliest sign you overlooked? | How did you break the news?
  - senior: What's the most expensive wrong decision you've made at work?
    plainly: Which of your own calls cost the most time, money or trust?
    hint: Say what you knew at the time, and what it ended up costing.
    deeper: Was it bad judgement or bad luck? | How has it changed the way you decide?
  Teamwork:
  - junior: Can you tell me about a time someone on your team wasn't doing their share?
    plainly: What did you do when a teammate's work was late or missing?
    hint: A class project counts, as long as you say what you did about it.
    deeper: What turned out to be behind it? | At what point would you have gone to someone senior?
  - junior: Can you give me an example of helping a colleague who was struggling?
    plainly: When did you help someone else get their work done?
    hint: Think of one person, and what they could do afterwards that they couldn't before.
    deeper: How did you notice they needed help? | What did it cost your own work?
  - mid: Can you tell me about working with someone whose style was very different from yours?
    plainly: How did you get results with a person you found hard to work with?
    hint: Focus on what you changed in your own approach.
    deeper: How would they describe working with you? | What did you learn from them?
  Communication:
  - junior: Can you tell me about a time you explained something complicated to someone new to it?
    plainly: When did you make a hard subject easy for another person?
    hint: Name the listener, and what they needed to do with the information.
    deeper: How did you know they had understood? | What did you choose to leave out?
  - mid: Can you tell me about a time you had to deliver bad news?
    plainly: When did you tell a customer or colleague something they didn't want to hear?
    hint: Pick one conversation, and tell me how you opened it.
    deeper: How did they take it? | What options did you bring them?
  - senior: Can you tell me about a time you changed the mind of someone you had no authority over?
    plainly: When did you persuade a person who didn't have to listen to you?
    hint: Start with why they were against it.
    deeper: What finally moved them? | What did you try first that didn't work?
  Prioritizing:
  - junior: Can you tell me about a week when you had more to do than you could finish?
    plainly: When you had too much work, how did you choose what came first?
    hint: Name the things that competed, and the one that had to wait.
    deeper: Who did you tell about what slipped? | What would you drop sooner next time?
  - mid: Can you tell me about a time you said no to an important request?
    plainly: When did you turn down work that someone really wanted?
    hint: Say what you were protecting by refusing.
    deeper: What did you offer instead? | What happened to the relationship?
  - lead: Can you tell me about a project you stopped after people had invested a lot in it?
    plainly: When did you cancel work that others cared about?
    hint: Start with the evidence that told you to stop.
    deeper: How did you tell the people on it? | How much earlier could you have stopped?
  Problem solving:
  - junior: What's the hardest problem you've had to work out for yourself?
    plainly: How did you get unstuck, a time when you were really stuck?
    hint: Take me through what you tried, in order.
    deeper: What was your first wrong guess? | How did you know it was really solved?
  - mid: Can you tell me about a process you made faster, cheaper or safer?
    plainly: When did you improve the way something gets done?
    hint: Give me the before and the after, with a number if you have one.
    deeper: How did you measure the difference? | Who resisted the change?
  - senior: Can you tell me about a big decision you made without enough information?
    plainly: When did you have to choose before you had all the facts?
    hint: Say what you didn't know, and why you couldn't wait.
    deeper: What would have made you reverse it? | How did you limit the damage of being wrong?
  Adaptability:
  - junior: Can you tell me about a time you had to learn something new in a hurry?
    plainly: When did you pick up a skill quickly because the work needed it?
    hint: Say how long you had, and how you spent that time.
    deeper: What did you decide not to learn? | How did you check you had it right?
  - junior: What did you do with the toughest feedback you've had?
    plainly: When did someone criticize your work, and what changed afterwards?
    hint: Give me their words as you remember them, then one thing you changed.
    deeper: Which part did you disagree with? | How do you know you've improved?
  - mid: Can you tell me about a time the plan changed when you were halfway through?
    plainly: What did you do when the goal moved after you had started?
    hint: Say what you kept, and what you threw away.
    deeper: What did you do on the first day after the change? | How do you plan differently now?
  Integrity:
  - mid: Can you tell me about a time you were under pressure to cut a corner?
    plainly: When did someone want it done faster than you could do it properly?
    hint: Say what the shortcut was, and who would have carried the risk.
    deeper: Where exactly did you draw the line? | What did that choice cost you?
  - mid: Can you tell me about winning back someone you had let down?
    plainly: When did you rebuild the trust of an unhappy customer or colleague?
    hint: Start with what went wrong from their point of view.
    deeper: What did you promise them? | How did you know the trust was back?
  - senior: Can you tell me about a time you raised a concern that nobody wanted to hear?
    plainly: When did you speak up although staying quiet was easier?
    hint: Say what you saw, and who you took it to.
    deeper: What were you risking? | What would you have done if they had ignored you?
  Leadership:
  - senior: Can you tell me about someone you helped grow into a bigger role?
    plainly: When did you coach a person, and what became of them?
    hint: Pick one person and one skill they lacked.
    deeper: What did you hand over that was hard to let go of? | What was the hardest feedback you gave them?
  - lead: Can you walk me through a time you managed someone who wasn't performing?
    plainly: What did you do when a person on your team kept falling short?
    hint: Start with the first direct conversation you had.
    deeper: How long did you wait before acting? | What did the rest of the team see?
  - lead: Can you tell me about leading people through a change they didn't want?
    plainly: When did you get a team to follow an unpopular decision?
    hint: Say what they stood to lose, and how you dealt with that.
    deeper: What did you change after listening to them? | Who did you fail to bring along?
  - lead: Can you tell me about a time you set the direction when nobody above you had one?
    plainly: When did you decide what your team should aim for, with no clear brief?
    hint: Name the options you saw, and the one you bet on.
    deeper: What did you choose not to do? | How did you know it was working?
  Impact:
  - junior: Can you tell me about something that works better now because of you?
    plainly: What's one thing that you improved, at work or while studying?
    hint: Say how it was before, what you changed, and how it is now.
    deeper: How do you know that it was your change? | Who noticed the difference?
  - mid: Which of your results can you put a number on?
    plainly: How did you get one result that was measured?
    hint: Time, money, errors and people served can all be counted.
    deeper: How was it measured? | How much of it has lasted?
  - senior: Can you tell me about a time you chose the work that mattered over the work that was asked for?
    plainly: When did you change a plan because something else would achieve more?
    hint: Say how you compared the two, and who had to agree.
    deeper: What did you give up? | What would the first plan have achieved?
  Influence:
  - junior: Can you tell me about a time you talked someone into trying your idea?
    plainly: When did you persuade someone to do something a different way?
    hint: Say what they doubted, and what you showed or told them.
    deeper: What changed their mind? | What would you have done if they had refused?
  - mid: Can you tell me about a time you needed help from people who didn't report to you?
    plainly: When did you get others to act, with no authority over them?
    hint: Say what they cared about, and how you used that.
    deeper: What was in it for them? | Whom did you approach first?
  - senior: Can you describe a time you changed a decision that senior people had already made?
    plainly: When did you get leaders to change course?
    hint: Start with what they believed, then the evidence that you brought.
    deeper: What did you risk by raising it? | Which argument mattered most?
  Mentoring:
  - junior: Can you tell me about a time you showed someone how to do something?
    plainly: When did you teach a task to a colleague or a classmate?
    hint: Pick one person, and say what they could do afterwards.
    deeper: How did you check that they had it? | What did you have to explain twice?
  - mid: Can you tell me about someone whose work improved because of your feedback?
    plainly: When did you help one person get better at their job?
    hint: Say what you noticed, what you told them, and what changed.
    deeper: What was hardest for them to hear? | When did you step back?
  - senior: Can you tell me about someone you prepared for a bigger role?
    plainly: When did you develop a person until they could take on more?
    hint: Say what they lacked, and which work you gave them to build it.
    deeper: What did you let them get wrong? | How did you know that they were ready?
