# Goals, fit and terms. Nothing here asks about age, family, health, origin or past pay.
hr:
  Motivation:
  - junior: What draws you to this role in particular?
    plainly: Why do you want this job rather than another one?
    hint: Link one part of the job to something you've already done and enjoyed.
    deeper: Which part of the job do you expect to like least? | What have you done so far to prepare for it?
  - junior: How did you come to choose this line of work?
    plainly: What made you want to work in this field?
    hint: One moment or experience is more convincing than a general passion.
    deeper: What else did you seriously consider? | What has surprised you about it?
  - mid: Why are you looking for a move now?
    plainly: What makes this the right time for a new job?
    hint: Talk about what you're moving toward, more than what you're leaving.
    deeper: What did your last job teach you about what you want next? | How do you know this job will be different?
  - junior: What are you looking for in your next employer?
    plainly: What matters most to you in a place to work?
    hint: Name two things, and the experience that taught you they matter.
    deeper: Which of those would you give up first? | How would you check that before accepting an offer?
  Career goals:
  - junior: Where do you want your career to be in three years?
    plainly: What kind of work do you hope to be doing a few years from now?
    hint: Name a skill or a responsibility, and how this job leads there.
    deeper: What are you doing about that already? | What would you do if it took twice as long?
  - mid: What do you want to learn next that you can't learn where you are?
    plainly: Which skill do you hope a new job will give you?
    hint: Pick one skill, and say why it's the next one for you.
    deeper: How far have you got on your own? | What support would you need from us?
  - senior: Do you see your future in managing people or in deeper expertise, and why?
    plainly: Would you rather lead a team or be the specialist?
    hint: Use a time you tried each as your evidence.
    deeper: What would you miss about the other path? | What would change your mind?
  Self-awareness:
  - junior: What's your strongest skill, and where has it made a difference?
    plainly: What are you best at, with an example?
    hint: Choose one strength that this job needs, and back it with a result.
    deeper: When has that strength worked against you? | Who would vouch for it?
  - junior: What's a real weakness that you're working on?
    plainly: What's one weakness that you're working on?
    hint: Choose something true, and show one step you've taken.
    deeper: When did it last cause a problem? | How are you measuring your progress?
  - mid: If I called your last manager, what would they say you should do better?
    plainly: What criticism would your previous boss have of you?
    hint: Think back to your last review.
    deeper: How far do you agree with them? | What have you changed since?
  - senior: Which part of this job would stretch you the most?
    plainly: Where is your experience thinnest for this role?
    hint: Name the gap plainly, then your plan for closing it.
    deeper: When have you closed a gap like that before? | How long before it stops showing?
  Working style:
  - junior: What kind of manager gets the best work out of you?
    plainly: How do you like to be managed?
    hint: Think of the best boss or teacher you've had, and what they did.
    deeper: How do you cope with the opposite kind? | How do you like to get criticism?
  - mid: How do you keep your work steady when the pressure lasts for weeks?
    plainly: What do you do to cope with a long, busy stretch?
    hint: Describe one busy period, and the habits that got you through.
    deeper: What's your first sign of being overloaded? | When did you last ask for help?
  - mid: In what kind of team do you do your best work?
    plainly: What working environment suits you?
    hint: Compare a team where you thrived with one where you didn't.
    deeper: What do you do to make a team like that? | What kind of team would be wrong for you?
  - lead: What would people notice about a team after a year with you leading it?
    plainly: What culture do you build as a leader?
    hint: Name a habit you've introduced before, and what it changed.
    deeper: Who doesn't thrive under you? | What behavior do you refuse to tolerate?
  Fit:
  - junior: Why should we choose you over someone with a similar background?
    plainly: What would you bring that others might not?
    hint: Pick the job's biggest need, and your best proof that you can meet it.
    deeper: What's the best evidence for that? | What might make us hesitate?
  - senior: What would you aim to get done in your first ninety days?
    plainly: How would you spend your first three months here?
    hint: Split it into what you'd learn, who you'd meet and one thing you'd deliver.
    deeper: What would you deliberately leave alone? | How should we judge you at the end of it?
  - lead: What would you need from the leadership here to succeed?
    plainly: What support or authority would you ask for?
    hint: Think of a time when missing support held your team back.
    deeper: What would you do if you didn't get it? | What should they expect from you in return?
  Expectations:
  - mid: What pay are you looking for, and on what basis?
    plainly: What salary range do you have in mind, and why?
    hint: A range with a reason, such as market rates for the role, is enough.
    deeper: What matters to you besides base pay? | How would you respond to an offer below that range?
  - mid: If you had two offers with the same pay, how would you choose?
    plainly: Apart from money, what decides which job you take?
    hint: Rank your top two criteria, and say why.
    deeper: What would make you turn us down? | What would you do if your employer made a counteroffer?
