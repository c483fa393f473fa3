# Example answers by competency. Every person and event in them is invented.
families:
  people:
    roles: [human-resources, administrator]
    stories:
      Introduction: >-
        I've spent six years keeping offices running, the last three as the people and office coordinator for a firm of
        120. I handle hiring logistics, onboarding and the first conversation when something is wrong. I rebuilt our
        onboarding, and departures in the first 90 days fell from six a year to one. I'd like to do that for a company
        that's growing, as you are.
      Motivation: >-
        Your posting says that you'll go from 80 people to 150, and that this is the first role dedicated to them. I
        joined my current firm at about that size, and I know which things break, because I had to fix them afterwards.
        I'd like to get there first this time. It also matters to me that you publish your pay bands, since I've seen
        the harm that guessing does.
      Impact: >-
        It took us 52 days to fill a job, and we were losing our first choices. I went through the dates of 20 hires,
        and nearly half of the time was spent finding interview slots. I asked managers to hold two afternoons a week as
        soon as a job opened. Some disliked the empty slots, so I released them two days ahead. We got to 31 days, and
        acceptances rose from 65 to 85 percent.
      Ownership: >-
        New starters often had no laptop on their first day, and IT, payroll and managers each blamed the others. I was
        only meant to send the contract. I asked each team how much notice it needed, and made one form that alerts all
        three when an offer is signed. I check it every Thursday. Of the next 26 starters, 25 had everything ready on
        their first morning.
      Conflict: >-
        A manager wanted to dismiss someone that week for poor work, and I disagreed, because the employee had never
        been told. The manager had been covering for him for months and was exhausted. I acknowledged that, explained
        the risk, and offered to draft a 30-day plan and sit in on the meetings. She agreed. He met two of the three
        goals, and moved to a role that suited him.
      Learning from failure: >-
        I once attached a salary sheet to an email for the wrong Sarah. I called her within five minutes, had IT remove
        the message, and told my director and our privacy lead. I also told the eight people on the sheet myself. The
        cause was autocomplete and an attachment. Since then I share pay data only by links restricted to named people,
        and that's now the rule for our team.
      Teamwork: >-
        Our new receptionist kept double-booking rooms, and people had begun to complain about her. I sat with her for
        an hour, and saw that requests reached her in four different ways. That wasn't her fault. I helped her write a
        note asking everyone to use the calendar, and backed her when a director didn't. Clashes went from five a week
        to almost none.
      Communication: >-
        I had to tell 120 staff that their health premiums were rising by 9 percent. I put the number in the first line,
        with a table of what it meant per paycheck, because that's what people would look for. I briefed managers a day
        ahead, and held three drop-in sessions. About 30 people came, and 12 found a cheaper plan that suited them. We
        had two complaints, against 20 the year before.
      Prioritizing: >-
        One morning I had payroll changes due at noon, a board pack to print and an employee in tears at my door. I saw
        her first, for ten minutes, to find out whether she was safe, and booked a proper hour for two o'clock. Payroll
        came next, as it affected everyone. I asked a colleague to print the pack from my checklist. All three were
        dealt with that day.
      Problem solving: >-
        One department was losing people at twice the rate of the others, and the exit forms all said pay. But their pay
        matched everyone else's. I phoned six who had left, since people are franker afterwards, and five mentioned
        schedules that changed at a day's notice. I took that to the director without names. Schedules are now fixed two
        weeks ahead, and turnover fell from 34 percent to 19.
      Adaptability: >-
        Three days before our annual meeting for 90 people, the venue flooded. I listed what we couldn't do without,
        which was one big room and the same date, and let the rest go. I called eight places and took a college hall. I
        replaced the plated lunch with boxes, and texted every attendee as well as emailing. We started on time with 87
        present, and spent $2,000 less.
      Integrity: >-
        A director asked me who had made a complaint about his team. He was senior, and he said that he only wanted to
        clear the air. I told him that I couldn't say, explained how the process protected him as well, and let my own
        manager know that he'd asked. He was short with me for a month. The inquiry finished properly, and two more
        people felt able to come forward.
      Leadership: >-
        I wanted 15 managers to use the same interview questions and a scorecard, and they preferred a chat. I had no
        authority over them. I asked two to try it for one hire, and to write the questions with me. They found that
        their decision took ten minutes instead of an hour, and I had them tell the others. Thirteen were using it
        within six months, and fewer hires failed probation.
      Influence: >-
        Our sales director hired on instinct, and a third of his hires left within six months. He had no interest in
        scorecards. So I worked out what those exits had cost in missed quota, and asked him to write the questions
        himself, from what his best people did. He tried them on one vacancy. A year later he had lost one hire in nine,
        and he presented the method to the other directors.
      Mentoring: >-
        Our new assistant brought every calendar clash to me. I realized that I had never told her how I decide. I wrote
        down three rules on whose time comes first, and asked her to bring a proposed answer with each question. For two
        weeks I changed about one in five, and explained why. After a month she was handling them alone, and she covered
        my leave without a missed meeting.
