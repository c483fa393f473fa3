# Example answers by competency. Every person and event in them is invented.
families:
  operations:
    roles: [operations, trades, engineer]
    stories:
      Introduction: >-
        I started on the tools as a maintenance technician, and for the last four years I've led a shift of 14 at a
        packaging plant. I'm known for finding the cause of a fault instead of resetting it. Unplanned downtime on my
        line has gone from 11 hours a week to four, with no lost-time injuries. I'm ready for a larger site, and yours
        runs the same kind of equipment.
      Motivation: >-
        You're commissioning a second line next year, and the posting says this person sets up its maintenance from the
        first day. I've spent four years undoing habits on a line that I inherited, and I'd like to start one properly.
        I also noticed on the tour that an operator stopped the line and nobody looked annoyed. That told me a lot about
        how the site is run.
      Impact: >-
        Our main line was down about 11 hours a week. I had operators log every stop for a month, and over half came
        from one labeler. I found that its guides were set by feel at each changeover, so I made a fixed gauge for each
        bottle size. A new labeler would have cost $60,000, and the gauges cost $300. Downtime fell to four hours a
        week.
      Ownership: >-
        We could hear compressed air leaking all over the plant, but it belonged to no department. I borrowed an
        ultrasonic detector and walked the lines on a Sunday, when it was quiet enough. I tagged 37 leaks, and fixed the
        ten worst first so that I'd have a result to show. We were able to switch off one compressor at night, saving
        about $900 a month, and the survey is now quarterly.
      Conflict: >-
        The production manager wanted to run through the weekend, and I wanted to stop for a noisy bearing. He had a
        late order, which was a fair concern. I showed him the vibration readings, which had doubled in a week, and the
        cost of the last seizure, two full days. I offered to do it in three hours at shift change, with the parts laid
        out. He agreed, and the order still shipped on Monday.
      Learning from failure: >-
        I ordered 40 brackets from an old revision of a drawing, and none of them fitted. It cost $2,000 and held up an
        installation for three days. I told the site manager that morning, and found a local shop to redrill 30 of them.
        I had worked from a printout on my desk. Now I pull the drawing fresh for every order, and have one piece made
        first. It hasn't happened since.
      Teamwork: >-
        Our apprentice was swapping parts until a fault went away, and getting a name for being slow. I took him on my
        next three calls, and made him tell me what he expected the meter to read before each test. I kept my hands in
        my pockets, although it took longer. After two months he found a broken neutral alone in 20 minutes, and he now
        covers nights.
      Communication: >-
        I had to tell a customer that the repair we'd quoted at $800 would be $3,000, because the housing was cracked. I
        stopped work and sent her a photograph before I called. I explained what would happen if we left it, and gave
        her three choices, including paying nothing and having it put back together. She chose the full repair, and has
        since given us her other two sites.
      Prioritizing: >-
        One morning I had three breakdowns and two technicians. A guard switch had failed on one machine, so I locked
        that out first, which took five minutes and made it safe. Then I put both people on the filler, because
        everything else feeds from it. I told the warehouse that their conveyor would wait until noon, and lent them a
        pallet truck. We lost only 50 minutes of output.
      Problem solving: >-
        A motor tripped a few times a week, and had already been replaced once. I listed the trip times, and they were
        all on hot afternoons. The current was normal when I logged it, so the motor wasn't overloaded. A thermal camera
        showed the panel at 55 degrees Celsius, with its fan filter blocked, and the relay was tripping on that heat. I
        cleaned it and added it to the schedule. There were no more trips.
      Adaptability: >-
        Our only supplier of a seal shut down with no warning, and we had nine days of stock. That day I measured the
        part and sent the specification to five others. I ran the two best samples on our slowest machine, where a
        failure would cost least. One lasted, and we switched with two days to spare. I then found a second source for
        our other 12 critical parts.
      Integrity: >-
        At the end of a long job, my supervisor told me to sign off a pressure test after ten minutes, when the
        procedure said an hour. The client was waiting. I said I'd stay and finish it myself, but I wouldn't sign before
        then. At 40 minutes the gauge had dropped, and I found a weeping joint that was about to be walled in. We handed
        over the next morning instead.
      Leadership: >-
        I had to bring in start-of-shift checks for 14 operators, who saw them as paperwork. They told me they'd
        reported faults before and nothing had happened. So I promised that anything they flagged would get an answer in
        24 hours, and put the list on the wall. I also cut the form from 30 items to eight. Completion reached 95
        percent, and breakdowns fell by a third in six months.
      Safety: >-
        I saw a contractor reach into a conveyor that was switched off but not locked out. I asked him to step back, and
        put my own lock on it before we talked. He said that the isolator was too far away, and it was 40 meters off. I
        reported it as a near miss, with that cause. We fitted a local isolator that month, and the next four audits
        found every job locked out.
      Influence: >-
        I needed the day shift to restock our line before handover, but their supervisor saw it as doing our work. I
        asked what we left undone for him, and it was the waste bins and the paperwork. I proposed a ten minute swap,
        with one checklist for both shifts, and had my crew go first for a week. He joined in the second week. Our
        start-up delay fell from twenty-five minutes to eight.
      Mentoring: >-
        One of my operators wanted to be a team leader, but did every hard job himself. I gave him the Friday shift to
        plan, with one rule, that he couldn't take a station. We talked for ten minutes afterwards about who had
        struggled and why. The first two Fridays missed target, and I let them. By the sixth he matched my output, and
        he got the next leader's post that came up.
