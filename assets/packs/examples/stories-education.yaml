# Example answers by competency. Every person and event in them is invented.
families:
  education:
    roles: [teacher]
    stories:
      Introduction: >-
        I've taught middle school math for six years, most of them in a school where many students arrive two grades
        behind. What I do best is find the exact step where someone got lost. Last year the share of my seventh graders
        at grade level rose from 41 to 58 percent. I've started coaching newer teachers, and your school's team planning
        would let me do more of that.
      Motivation: >-
        When I visited in March, I watched three of your teachers go through exit tickets together and rewrite the next
        day's lesson. I do that alone, in the evening, and I know it would be better with colleagues. You also keep a
        class for two years. The one time I did that, we skipped a month of settling in, and it was my best year.
      Impact: >-
        In September, only 9 of my 28 students could add fractions. I interviewed six of them, and found they saw a
        fraction as two separate numbers. So I spent two weeks on number lines before any procedure, although it put me
        behind the pacing guide. I checked with two questions at the end of each lesson. By November 23 could do it, and
        we had caught up by January.
      Ownership: >-
        Students who joined us mid-year got a timetable and nothing else, and I kept seeing them eat alone. It was
        nobody's job, so I asked the principal if I could try something. I trained eight student guides and wrote a
        20-minute placement check for teachers to use. We had 19 arrivals that year. Their first-month attendance was 94
        percent, up from 85 the year before.
      Conflict: >-
        My co-teacher wanted to pull our struggling readers out of class, and I wanted to keep them in. She felt they
        were hiding in the big group, and she was right. I worried about what they'd miss. I suggested four weeks of her
        taking them for ten minutes before each new text instead. We counted how often they spoke in discussion, and it
        tripled. We kept it all year.
      Learning from failure: >-
        In my second year I taught a whole unit on ratios to nodding faces, and two thirds of the class failed the test.
        I'd only been calling on volunteers. I told them that the fault was in my teaching, retaught it over four days,
        and let them retake it. All but four passed. Since then every student answers on a whiteboard, so I know within
        minutes.
      Teamwork: >-
        A first-year teacher next door was losing ten minutes at the start of every lesson, and was thinking of
        quitting. I offered to watch once, and saw that students had nothing to do when they came in. I covered her
        class so she could see my opening routine, and we worked on only that. In three weeks her lessons started within
        two minutes. She's now in her third year.
      Communication: >-
        I had to tell a father that his daughter, who had always had good grades, was reading two years below her level.
        I asked him in rather than emailing, and showed him a passage she could read beside one she needed to. He was
        upset that nobody had said so before, and I agreed. We settled on 15 minutes a night and a monthly call. She
        gained a year and a half by June.
      Prioritizing: >-
        One week I had 120 essays, report cards and a field trip to organize. Report cards couldn't move, so they came
        first. I read a sample of 20 essays, saw the same two problems, and taught those to everyone instead of writing
        them 120 times. I asked a parent volunteer to chase the permission slips. Everything was done by Friday, and the
        redrafts were better than usual.
      Problem solving: >-
        Homework completion in one class was 45 percent, and detentions hadn't moved it. I ran an anonymous survey,
        expecting to hear about time. Most said they got stuck on the first question and gave up. So I had them start
        the first two in class, and put a worked example at the top of the page. Completion reached 80 percent in a
        month, and stayed there.
      Adaptability: >-
        A week before term, I was moved from eighth grade to fourth. I asked the strongest fourth-grade teacher for her
        first month of plans, and used them unchanged, because I didn't yet know what to change. I also had her watch me
        in week two. She said my instructions were three times too long, so I cut them to one step at a time. My class
        finished level with the other two.
      Integrity: >-
        A coach asked me to raise a student's grade by three points, so that he could play on Friday. I said no, because
        the grade has to mean the same for everyone. But I pointed out that he had two missing assignments, and that my
        late policy was open to any student. He missed that game. He did the work with me at lunch, and was eligible the
        next week.
      Leadership: >-
        As department head, I asked seven teachers to give common assessments, and they feared being ranked. I promised
        the results would stay in the room, and showed my own weakest topic first. They asked to write the questions
        themselves, and I agreed. By spring they were borrowing lessons from whoever had taught a topic best, and the
        pass-rate gap between classes had narrowed from 25 points to 10.
      Reaching students: >-
        One boy put his head down in every lesson and had handed in nothing for a month. I spent two minutes a day
        talking to him about anything but math, and learned that he fixed bikes and hated being wrong in public. I began
        telling him beforehand which question I'd ask him, and set some problems on gear ratios. By spring he handed in
        most of his work, and he passed with a C.
      Influence: >-
        I wanted our grade to share one reading assessment, but two colleagues saw it as more marking. I asked what took
        most of their time, and it was writing report comments. So I ran the assessment in my class first, and showed
        them comments drafted straight from its results in half the time. They tried it for a term. All four classes now
        use it, and we regroup children across rooms every six weeks.
      Mentoring: >-
        My student teacher lost the class at every transition. I timed three of them, and showed her that she was giving
        instructions while the children were already moving. We chose that one thing to work on, because a longer list
        would have swamped her. She rehearsed with me before school, then tried it while I kept time. Transitions fell
        from five minutes to under two, and she passed her placement.
