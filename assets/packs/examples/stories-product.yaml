# Example answers by competency. Every person and event in them is invented.
families:
  product:
    roles: [product-manager, project-manager, designer]
    stories:
      Introduction: >-
        I've spent six years in product teams, first in support and now leading the onboarding work for an invoicing
        app. Support taught me to start from what people actually get stuck on. My best result was cutting sign-up from
        nine steps to four, which raised first invoices by a third. I'm looking for a product that people use all day,
        and yours is one.
      Motivation: >-
        I signed up for your trial and set up a schedule for my sister's clinic. It was quick until we had to import her
        patients, and your posting names exactly that as the first problem to solve. I've rebuilt an import flow before,
        and enjoyed it more than anything else I've done. I also want to be closer to users, and your team visits a
        clinic every month.
      Impact: >-
        Only 27 percent of our sign-ups ever sent an invoice. I watched eight people try, and six stalled at the tax
        settings, which we asked for up front. I proposed moving those to the moment of sending. The risk was more
        invoices with the wrong tax, so I tracked that too. In a four-week test, first invoices rose to 36 percent, and
        tax corrections didn't change.
      Ownership: >-
        Our cancellation page belonged to no team, and it was generating 90 support tickets a month. I read 50 of them,
        and most people simply couldn't tell whether they'd cancelled. I wrote a confirmation screen and an email, and
        borrowed an engineer for two days by showing his lead the ticket count. Tickets fell to about 15 a month, and
        the page now has an owner.
      Conflict: >-
        My engineering lead wanted a quarter to rebuild our editor, and I wanted to ship templates. I asked him to show
        me the cost of not rebuilding, and it was bigger than I knew: every editor change took three weeks. I showed him
        the deals we were losing. We agreed to rebuild only the part that templates touched. It shipped a month later
        than my plan, and the next change took four days.
      Learning from failure: >-
        I pushed for a team chat feature because our three loudest customers asked for it. It took two months, and 2
        percent of accounts used it. I presented that number myself and recommended removing it. My mistake was never
        asking what those customers used already. Now I test demand with a prototype before we commit, and that has
        stopped two of my own ideas since.
      Teamwork: >-
        A new designer's work kept being rejected late, for technical reasons, and she was losing heart. I noticed that
        engineers first saw her designs when they were finished. I set up 20 minutes a week for her to show rough
        sketches to one of them, and went to the first two myself. Her next three projects needed no rework, and the
        other designers copied the habit.
      Communication: >-
        Five weeks before a promised date, I could see that we'd miss it by a month. I called the client that day, since
        they were about to book staff training. I gave the new date first, then the cause, then what we could deliver on
        time. They were unhappy, but they moved the training at no cost. We met the new date, and they signed for the
        second phase.
      Prioritizing: >-
        Sales asked for a custom report to close a $60,000 deal, in the same month as a checkout fix that affected
        everyone. I put rough numbers on both, and the fix was worth about three times as much. I told the sales
        director no in person, and joined his call to show the prospect how an export would do the job. They signed
        anyway, and the fix shipped on time.
      Problem solving: >-
        Our projects were finishing three weeks late on average, and people blamed the estimates. I traced ten of them
        day by day, and the work itself took about as long as planned. The time went on waiting for legal review, which
        we requested at the end. I agreed a checklist with legal and moved the request to kickoff. The next eight
        projects averaged four days late.
      Adaptability: >-
        Six weeks into building a calendar integration, the partner closed its API. I gave the team the news that
        morning, and went back to our interview notes. What users wanted was to stop double-booking, and the integration
        was only one way to get there. We kept the conflict detection and switched to standard calendar feeds. We
        launched two weeks late, and it worked with three calendars instead of one.
      Integrity: >-
        To hit a quarterly target, I was asked to pre-tick the box for the annual plan. I thought people would be
        charged without meaning to be, and I said so to my director, with our refund data from a similar change. I
        proposed showing the annual saving clearly instead. That got about half of the lift, and we missed the target by
        a little. Refunds stayed flat.
      Leadership: >-
        I had to stop a project that a team of five had worked on for four months. I told them myself, before anyone
        else heard, and showed them the pilot numbers that had changed my mind. I asked them to choose what was worth
        saving, and let each pick their next project. Nobody left, and the search component they saved was in our main
        product within six weeks.
      Craft: >-
        I redesigned a form that warehouse staff fill in on a handheld. It tested well in the office, but I spent a
        shift on the floor and saw that they wore gloves. I doubled the size of the targets and replaced typing with
        scanning, although that meant three screens instead of one. Entry time fell from 50 seconds to 20, and errors
        dropped by more than half.
      Influence: >-
        I needed the platform team to change an interface, and it wasn't on their roadmap. Their lead was measured on
        support load, so I went through their tickets, and found that the same interface caused a fifth of them. I
        brought him that, and offered one of our engineers for the migration. He scheduled it for the next sprint. We
        launched on time, and his tickets fell by 15 percent.
      Mentoring: >-
        An associate on my team wrote specifications that began with the solution, and engineers kept pushing back. I
        took her to four customer calls, and asked her to write only the problem, in half a page. I gave comments as
        questions, and let her run the review herself. The engineers proposed something half the size of her first idea.
        Six months later she owned that product area.
