# Example answers by competency. Every person and event in them is invented.
families:
  software:
    roles: [software-engineer, frontend-engineer, devops-engineer, qa-engineer, security-engineer]
    stories:
      Introduction: >-
        I'm a backend engineer with five years' experience, the last three at a ticketing company, where I look after
        the payment service. My biggest piece of work there was making checkout survive on-sale spikes, which took
        failed orders from 4 percent to under half a percent. I like systems where correctness matters as much as speed,
        and that's why your billing team caught my eye.
      Motivation: >-
        I read your engineering post on moving to an event ledger, and it's the problem I've spent two years on at a
        tenth of the scale. I've reached the limit of what our traffic can teach me. Your posting also says the team
        runs what it builds. I've worked both ways, and I write better code when I'm the one who gets paged.
      Impact: >-
        Our search page took three seconds at the 95th percentile, and support heard about it daily. I profiled it and
        found one query being run for each of 50 results. I replaced that with a single join and added an index. I
        considered a cache, but prices changed too often and it would only have hidden the cause. The page now takes 400
        milliseconds, measured on the same dashboard.
      Ownership: >-
        Our test suite failed at random about one run in five, and everyone just pressed retry. Nobody owned it, so I
        asked my lead for Friday afternoons. I collected a month of failures and found that three tests caused most of
        them, all sharing one database row. I gave each its own fixture, since automatic retries would have hidden real
        bugs too. Random failures fell below one in 50.
      Conflict: >-
        A teammate wanted to rewrite our importer as a separate service, and I wanted to fix it in place. His worry was
        real, because big imports were slowing the whole app. I suggested we agree on a test first: if a background
        queue didn't fix the slowdown in a week, we'd do it his way. The queue fixed it. He was right about memory,
        though, so we used his streaming parser as well.
      Learning from failure: >-
        I ran a migration that locked our orders table for 11 minutes at lunchtime. I said in the incident channel that
        it was mine, cancelled it, and helped support list the 140 failed orders. I'd tested on a database a thousandth
        of the size. I wrote the postmortem and added a check that rejects blocking index builds. It has stopped four
        migrations since, one of them mine.
      Teamwork: >-
        A junior engineer's pull requests kept stalling for a week, with 40 comments each. I paired with her and saw
        that the code was fine, but she was sending 900 lines at once. I showed her how I'd split one, then had her plan
        the next while I only asked questions. Her reviews dropped to about a day, and six months later she led her
        first feature.
      Communication: >-
        Two weeks before a launch, I found that our vendor's API couldn't handle the expected load. I told the product
        manager that afternoon, and led with the consequence: one in three sign-ups would fail. I brought two options, a
        ten-day delay or a staged rollout, and recommended the second. She chose it, marketing kept their date, and we
        reached every user in three weeks without an outage.
      Prioritizing: >-
        In one sprint I had a security patch, a feature promised to a customer and a refactor I'd been pushing for. I
        could finish two. The patch went first, because the flaw was public. I asked the account manager which part of
        the feature the customer needed, and it was only the export. I shipped that, and told the team my refactor would
        wait a month. The customer renewed.
      Problem solving: >-
        A service crashed about every three days with nothing in the logs. I suspected a memory leak, but the heap was
        flat. So I graphed everything else that could run out, and open file handles climbed in a straight line. One
        error path never closed its connection. I reproduced it by forcing that error, fixed it, and added an alert on
        handles. It ran for the next eight months without a crash.
      Adaptability: >-
        Our only mobile developer left a month before an app store deadline, and I'd never written Swift. I skipped the
        tutorials and fixed three small bugs first, because that taught me the build and the codebase together. I also
        got us two hours a week of a contractor's review, to catch what I didn't know to ask. We shipped three days
        early, and the crash rate didn't move.
      Integrity: >-
        The day before a demo, my manager asked me to copy real customer records into staging, where contractors had
        access. I said I wouldn't, because those records had addresses in them, and asked what he needed. He wanted data
        that looked real. I spent the evening generating 5,000 fake accounts with the same shape. The demo went ahead,
        and that script became the way we seed staging.
      Leadership: >-
        I had to introduce on-call to a team of six who had never carried a pager. Their fear was being woken for
        nothing, and they were right, since we had 60 alerts a week. I took the first two weeks myself, and deleted
        every alert that needed no action. Then I let them design the rota. We started at five pages a week, and our
        time to recover fell from two hours to 25 minutes.
      Technical judgement: >-
        We needed background jobs, and the popular choice was to add Kafka. I estimated our peak at 20 jobs a second,
        and nobody on the team had run a broker. So I built the queue on a Postgres table, load-tested it to 500 a
        second, and wrote down the point at which we should switch. We gave up replay and fan-out. Two years on, it's at
        90 a second and has caused no incidents.
      Influence: >-
        Three teams each had their own retry code, and two outages had come from it. I wanted one library, but I led
        none of those teams. I asked each what would stop them from switching, and it was mostly time. So I wrote the
        first migration myself, for the most doubtful team, and let them set the defaults. The other two followed within
        a quarter, and we have had no retry storm since.
      Mentoring: >-
        A junior engineer's pull requests ran to a thousand lines, and sat unreviewed for a week. I paired with him on
        splitting one into five changes that could each ship alone. For the next month he sent me his plan before he
        wrote any code, and I only asked what could go first. His reviews now take under a day, and he led our last
        migration in twelve small steps.
