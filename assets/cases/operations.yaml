# docs/content.md describes the form of a case.

late-shipments:
  title: Orders leaving late
  format: Operations problem
  level: mid
  roles: [operations]
  brief: You've taken over a warehouse where on-time shipping has fallen from ninety-seven percent to eighty-five. Peak season starts in six weeks.
  ask: What would you ask me about the warehouse?
  facts:
    the bottleneck: Picking handles six hundred orders an hour, and packing four hundred. Carts queue at packing all afternoon. | Where do orders get held up? | Which step is slowest? | Is the delay in picking, packing or loading? | How fast does each step run? | queue backlog delay constraint rate stuck
    recent changes: Two months ago, a new client added gift wrapping, which is done at the packing benches. | When did it start to fall? | Is there a new customer or system? | since began
    demand: Volume is flat, but most orders arrive after noon, and the truck leaves at six. | Has order volume gone up? | When do the orders come in? | Are there more orders than before? | What time do the trucks leave? | pickup carrier cutoff dispatch
    available help: You have thirty people, all on one shift from seven. Few are trained to pack. | Do we have as many people as before? | What shifts do they work? | Are people cross trained? | absence labor
    the budget: There's no money for machines, but some for overtime and temporary staff. | Can I pay overtime or hire temps? | agency automation
    quality and safety: Accuracy is steady, but two packers have reported wrist strain. | Are there errors or injuries? | How is pick accuracy? | Is anyone getting hurt? | mistakes accidents rework
  stages:
    response:
      ask: Picking handles six hundred orders an hour and packing four hundred, and most orders arrive after noon. What do you change this week?
      plainly: How do you get more orders onto the truck?
      hint: Only one step sets the pace.
      points:
      - Packing is the bottleneck, so faster picking won't help. | Which step limits the output?
      - Train pickers to pack, and take slow special work off the main benches. | How do you add capacity there?
      - Move hours to the afternoon, and work by the truck's cutoff. | When do you need your people?
      deeper: How would you bring the team along?
    planning:
      ask: Peak will bring half as many orders again. How do you prepare?
      plainly: What's your plan for the busy season?
      hint: Work back from the volume to the hours.
      points:
      - Turn the forecast into labor hours for each step, with a margin for absence. | How many people do you need?
      - Hire and train early, without relaxing safety or accuracy. | When do new people start?
      - Track the backlog hourly, with a fallback such as a later truck. | What if the forecast is too low?
      deeper: Where will the next bottleneck be?

slipping-project:
  title: A project that will be late
  format: Operations problem
  level: mid
  roles: [project-manager, engineer, operations]
  brief: You've inherited a project to move a company onto a new payroll system. It's reported as on track, but the team says that it isn't.
  ask: What would you ask me, to learn where the project stands?
  facts:
    the remaining work: There are twelve weeks of work left, and data migration holds up everything else. | How far behind are we? | What's on the critical path? | What's still to be done? | What's holding it up? | Why does the team think it's late? | status blockers dependencies estimate
    the deadline: Launch is in eight weeks, when the old contract ends. It can be extended monthly, at a price. | Can the date move? | What happens if we miss the date? | go-live
    the scope: Payroll is essential. Expenses and reports were added later, and make up a third of the work. | Can we cut scope? | Which features are essential? | What has to be there at launch? | Has the scope grown? | requirements drop creep phase
    available help: There are six people. The only migration specialist is half on another project. | Is anyone overloaded? | Who is working on it?
    the sponsor: The finance chief is the sponsor, and believes that all is well. | Who are the stakeholders? | Does the sponsor know? | Who owns the project? | What has management been told? | leadership executive
    the budget: About a tenth of the budget is left as contingency. | Is there any contingency?
  stages:
    replanning:
      ask: There are twelve weeks of work and eight weeks left. A third of the work is optional. How do you replan?
      plainly: How would you close the gap?
      hint: Not every task affects the end date.
      points:
      - Re-estimate with the team, and protect the critical path. | Which work sets the date?
      - Defer the optional scope to a later phase. | What could wait?
      - Keep testing and a fallback, since people must be paid correctly. | What would you refuse to cut?
      deeper: Why not just add people?
    escalation:
      ask: The sponsor thinks that all is well, and you have five minutes with her. What do you say?
      plainly: How do you break the news?
      hint: Bring a decision for her to make.
      points:
      - Give the bad news first, with evidence and without blame. | What's your first sentence?
      - Offer options with their costs, and recommend one. | What are her choices?
      - Ask for a specific decision, and agree how progress will be reported. | What do you need from her?
      deeper: What if she demands everything on the original date?

manager-complaint:
  title: A complaint about a star manager
  format: Operations problem
  level: mid
  roles: [human-resources]
  brief: An employee tells you that her manager keeps humiliating her, and asks you to keep it secret. He's the company's top performer.
  ask: What would you want to know before acting on her complaint?
  facts:
    what happened: He has mocked her accent in three team meetings, most recently on Monday. | What exactly did he say or do? | When and how often did it happen? | Can you give me an example? | How does he humiliate her? | How long has it been going on? | incident example discrimination
    the evidence: Four colleagues were there, and she has saved two messages. | Were there witnesses? | Is anything in writing? | Did anyone else hear it? | Has she kept a record? | saw anybody proof emails documented
    her concerns: She wants it to stop, and fears for her review next month. | What does she want to happen? | Does she feel safe? | Why does she want it kept secret? | What is she afraid of? | outcome hoping retaliation
    the history: Two people left his team last year. Nobody made a formal complaint. | Have there been other complaints about him? | Is this the first complaint? | What's the turnover on his team? | anyone before pattern
    my authority: Policy requires you to investigate possible discrimination, and forbids retaliation. | Can I keep it confidential? | Do I have to investigate?
  stages:
    response:
      ask: He has mocked her accent in front of witnesses, and she fears for her review. She still wants it kept secret. What do you do?
      plainly: What do you tell her, and what happens next?
      hint: Be careful what you promise.
      points:
      - Explain that it must be looked into, and promise discretion rather than secrecy. | Can you keep it secret?
      - Protect her from retaliation, including in her review. | What about her review?
      - Investigate promptly and impartially, hearing him and the witnesses, and keep records. | How do you establish the facts?
      deeper: When would you use an outside investigator?
    escalation:
      ask: The complaint is upheld. His director says that he's too valuable to discipline. What do you say?
      plainly: How do you answer the director?
      hint: Put a cost on doing nothing.
      points:
      - Apply the policy as it would be applied to anyone else. | What should happen to him?
      - Set out the legal risk and the cost in lost staff, and escalate if needed. | How do you persuade the director?
      - Tell her that it has been dealt with, and keep checking for retaliation. | What do you owe her afterwards?
      deeper: How would you find such problems sooner?

double-booked:
  title: A day that falls apart
  format: Operations problem
  level: junior
  roles: [administrator, general]
  brief: It's eight in the morning. Your director's flight home is canceled, and she has a client signing at two and a board call at four.
  ask: What would you ask me before rearranging her day?
  facts:
    her priorities: The signing matters most, and has to be in person. The board call can be taken anywhere. | Which meeting is most important? | Can either be done remotely? | Does she have to be there in person? | Can she dial in to the board? | Could she sign electronically? | move reschedule virtual Zoom video
    travel options: The next flight lands at three. A train at nine arrives at half past one. | Is there another flight or a train? | How else can she get back? | When is the next flight? | How far away is she? | car drive airline rail airport
    my authority: You may book travel and move meetings. Only she can sign. | Can I rebook without asking her? | Can someone else sign for her? | Am I allowed to spend on tickets?
    the client: The client could stay until three, but leaves the country tonight. | Can the client move the meeting? | How long is the client in town? | Could the signing be later or tomorrow? | flexible push
    reaching her: She's in a meeting until half past eight, and reads texts. | Can I reach her? | Does she know yet? | Is she answering messages? | phone contact call text
    the board papers: The board papers are due out at noon, and still need her approval. | Is anything else due today? | Does she need anything for the board? | What else is on her calendar? | documents
  stages:
    response:
      ask: A train at nine arrives at half past one, and she's in a meeting until half past eight. What do you do now?
      plainly: What are your first actions, in order?
      hint: One option disappears within the hour.
      points:
      - Secure the train and a car first, because they cannot wait. | What has to happen before nine?
      - Send her one short message with the plan. | What do you tell her?
      - Warn the client, and arrange a fallback in case of delay. | What if the train is late?
      deeper: What would you have ready when she arrives?
    judgment:
      ask: She's unreachable on the train. A board member demands the confidential papers, which she hasn't approved. What do you do?
      plainly: Do you send the papers?
      hint: You can be helpful without saying yes.
      points:
      - Don't release unapproved confidential papers. | Is it your decision to make?
      - Reply courteously, with a time when they can be expected. | What do you tell the board member?
      - Try someone else with authority, and keep trying to reach her. | Who else could approve it?
      deeper: What would you agree with her for next time?

tripping-motor:
  title: A machine that keeps stopping
  format: Operations problem
  level: mid
  roles: [trades, engineer]
  brief: You're called to a conveyor whose motor keeps tripping. The line is stopped, and the supervisor wants it running now.
  ask: What would you ask before you touch the motor?
  facts:
    the symptoms: The overload trips after about twenty minutes. The drive end is hot, and it squeals. | What exactly happens when it trips? | Is there any noise, heat or smell? | Does it trip at once or after a while? | Is the motor hot? | Which protection trips? | breaker often vibration bearing
    recent changes: The belt was replaced and tightened on Friday. | Has anyone worked on it? | Were any parts replaced? | maintenance lately serviced
    isolation: It's switched off at the panel, but not locked out. | Is it isolated and locked out? | Is it safe to work on? | Has the power been cut? | power tagout live LOTO
    the readings: The supply is normal, and the current is a fifth over the nameplate on all three phases. | What are the voltage and current readings? | How much current is it drawing? | Are the phases balanced? | amps volts measured
    the load: It's carrying the same product as always. | Has the load changed? | Is the conveyor overloaded or blocked? | jam heavier
    spare parts: There are bearings in stores. A new motor would take two days. | Do we have spares? | Is there a replacement in stock?
  stages:
    diagnosis:
      ask: The current is high on every phase, the drive end is hot, and the belt was tightened on Friday. How do you find the fault?
      plainly: What do you check, in what order?
      hint: Make it safe, then separate the motor from its load.
      points:
      - Lock out, and prove that it's dead before starting. | What comes before any check?
      - Suspect mechanical drag, and check belt tension, alignment and bearings. | What do those signs point to?
      - Test the motor apart from its load, and measure the current again after the repair. | How do you prove the cause?
      deeper: What would one high phase have told you?
    pressure:
      ask: The repair needs two hours. The supervisor tells you to turn up the overload and let it run. What do you say?
      plainly: Do you do as he asks?
      hint: Think about what the overload is there for.
      points:
      - Refuse to defeat the protection, because of the risk of fire and a burned-out motor. | What could happen if you did?
      - Give an honest time, and offer a safe way to shorten the stoppage. | What can you offer him?
      - Escalate if pressed, and record the fault and its cause. | What if he insists?
      deeper: How would you stop it happening after the next belt change?
