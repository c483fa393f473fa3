# Example answers by competency. Every person and event in them is invented.
families:
  sales:
    roles: [sales, customer-success, marketing, communications]
    stories:
      Introduction: >-
        I've spent five years bringing in customers for business software, two in marketing and three in sales. I now
        cover mid-sized logistics firms, and finished last year at 118 percent of a $900,000 target. What I'm best at is
        finding out early whether there's a real problem to solve. You sell to the same buyers, with a product that they
        rely on daily, so I'd like to bring that here.
      Motivation: >-
        I lost two deals to you last year, so I called both buyers to ask why. Each said your product was running in a
        week. I'd rather represent the thing that customers describe that way. Your posting also says that this person
        opens a new region, and building a territory from nothing is the part of my current job that I did best and miss
        most.
      Impact: >-
        We were spending $30,000 a month on leads, and few became customers. I traced a year of deals to their source,
        and found that our cheapest leads almost never closed. I moved a third of the budget to webinars with customers,
        in two regions first, so that I had a comparison. Lead volume fell by 20 percent, which I had warned my director
        about. Closed deals in those regions rose from 14 a quarter to 21.
      Ownership: >-
        New customers kept having to repeat everything to our onboarding team, and two cancelled in their first month.
        Once a deal was signed it was no longer mine, but they were my promises. I wrote a one-page handover, with the
        customer's goal in their own words, and joined each first call. Setup for my accounts fell from six weeks to
        four, and the whole team adopted the page.
      Conflict: >-
        My manager wanted to offer 25 percent off to close a deal by quarter end. I thought the delay was their security
        review, and that a discount wouldn't move it. I showed him the buyer's emails and asked for three days, agreeing
        to do it his way after that. I got our engineer on a call with their security lead. They signed four days into
        the new quarter, at full price.
      Learning from failure: >-
        I forecast an $80,000 deal as certain, and lost it in the last week. I'd spent four months with one enthusiastic
        manager and never met the person who held the budget. I told my director that it was my miss, and asked the
        buyer for a debrief. Now I don't commit a deal until I've spoken to whoever signs. My forecasts have been within
        10 percent for five quarters.
      Teamwork: >-
        A new colleague was making more calls than anyone and booking almost nothing. I listened to five recordings with
        her, and she heard herself pitching for two minutes before asking anything. We wrote three opening questions,
        and practiced for ten minutes each morning. I had her review my calls too, so that it went both ways. She went
        from two meetings a week to six.
      Communication: >-
        I had to tell our largest client that a feature we'd promised for June wouldn't arrive that year. I called the
        day I knew, although their renewal was a month off. I gave the fact first, asked what it would break for them,
        and came back in two days with a workaround and a credit. They renewed for one year instead of two, and signed
        for two the following time.
      Prioritizing: >-
        With three weeks left in the quarter I had 22 open deals, and was giving each a little time. I sorted them by
        two facts: had I met the signer, and did they have a deadline of their own? Six had both. I told the rest I'd be
        back next month, and cleared that with my manager. I closed five of the six, and finished at 104 percent.
      Problem solving: >-
        Replies to our outreach emails fell from 6 percent to 1, and the team started rewriting the copy. I noticed that
        opens had fallen too, so people weren't seeing them at all. I sent tests to ten mailboxes, and seven landed in
        spam. A new sending tool had never been added to our domain records. I got that fixed and halved our volume for
        a month, and replies came back to 5 percent.
      Adaptability: >-
        In one reorganization I went from selling to restaurants to selling to hospitals, and my quick closes stopped
        working. I asked three hospital customers to walk me through how they'd bought from us, and learned that about
        seven people have a say. I started mapping those people in the first meeting. I closed nothing for four months,
        then made 96 percent of my annual target.
      Integrity: >-
        A prospect was ready to sign a $45,000 contract, believing that we integrated with their payroll system. We
        didn't, and nobody had corrected them. I told them before they signed, since they would have found out in the
        first week. I lost the deal and missed my quarter. Eight months later, when we had built it, they came back
        without talking to anyone else.
      Leadership: >-
        I asked my team of six to drop any deal with no next meeting booked, which would shrink their pipelines by a
        third. They feared looking bad. So I cleared it with our vice president first, and cut my own accounts in front
        of them. I also let each keep two long shots. In two quarters our win rate went from 19 to 27 percent, and
        revenue rose 12 percent.
      Winning business: >-
        A freight company had ignored us for two years. I saw that they were hiring three billing clerks, and wrote to
        the finance director asking whether invoice disputes were the reason. They were. Instead of a demo, I offered to
        run 200 of their invoices through our system, and it found $14,000 in errors. I took that to their chief
        executive with her. They signed for $70,000 a year, in nine weeks.
      Influence: >-
        A large deal needed a security review, and our security team's queue was six weeks long. Pleading had never
        worked. I asked their lead what slowed them down, and it was answering the same questions in new formats. I
        matched 140 of the buyer's 160 questions to earlier answers, and asked for one hour on the rest. We replied in
        five days and won the deal, and that answer library is still in use.
      Mentoring: >-
        A new rep was booking plenty of calls and getting no second meetings. We listened to three recordings together,
        and I asked him to time his own talking. It was 80 percent. We wrote five questions, and he practiced them on me
        each morning for two weeks. I reviewed one call a week after that. His second meetings rose from one in ten to
        one in three, and he made quota that quarter.
