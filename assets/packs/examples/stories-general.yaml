# Example answers by competency. Every person and event in them is invented.
families:
  general:
    roles: [general]
    stories:
      Introduction: >-
        I run the front desk at a veterinary practice with four vets, and I've been there three years. Before that I
        worked in retail, which is where I learned to stay calm with a queue in front of me. The work I'm proudest of is
        our reminder system, which halved missed appointments. I found I like fixing how things run more than anything
        else, and this job has that at its center.
      Motivation: >-
        Two reasons. Your posting says this person will own the booking process from end to end, and that's the part of
        my current job I volunteered for. I also spoke to someone on your team, who told me a change she suggested was
        in use within a month. Where I am, that takes a year, and I'd like to see my work used.
      Impact: >-
        Last year about 40 of our appointments a month were no-shows. I went through three months of bookings and saw
        that most had been made over four weeks ahead. So I set up a text two days before, with a one-word reply to
        cancel. I chose texts over calls because we had nobody free to phone. No-shows fell to 18 a month, and we
        refilled most of the cancelled slots.
      Ownership: >-
        At the community center, our storeroom had no owner, and we bought the same supplies twice most months. It
        wasn't my job, but I was the one who kept finding duplicates. I asked my manager for two afternoons, counted
        everything, and put a reorder card at the back of each shelf. I picked cards because nobody would open a
        spreadsheet. Spending on supplies fell by about $200 a month.
      Conflict: >-
        A colleague wanted to close our desk at lunch, and I wanted it open. Her point was fair, since she hadn't had a
        real break in weeks. Instead of arguing, I counted visitors for ten days. A quarter came between twelve and one,
        but almost nobody at two. I offered to take the late break if we alternated weeks. We kept the desk open, and
        she got her hour.
      Learning from failure: >-
        I once sent 300 people an invitation with the wrong date. I noticed an hour later, told my manager straight
        away, and sent a correction with the right date in the subject line. Then I phoned the 20 who had already
        replied. Two still came on the wrong day. The cause was that I'd copied an old message, so now I start from a
        blank template and have someone read the date back to me.
      Teamwork: >-
        A new colleague was staying an hour late every day to finish the cash report. I asked if I could sit with him
        once, and saw that he was retyping figures the till could export. I showed him the export, then had him do it
        while I watched, because I didn't want him depending on me. Within a week he was leaving on time, and he later
        taught the next hire.
      Communication: >-
        I had to tell a couple that we'd double-booked the hall for their anniversary party, three weeks out. Before
        calling, I held two other dates and a nearby room, so that I'd have something to offer. I opened with the
        mistake and said it was ours. They were angry, and I let them finish. They took the other room at our expense,
        and booked with us again the next year.
      Prioritizing: >-
        One week I had the monthly invoices, a grant report and a brochure all due on Friday, and a colleague off sick.
        I asked what would happen if each was late. The grant had a hard deadline and the invoices paid our wages, but
        the brochure had no event behind it. I told its owner on Monday that it would slip a week. Both of the others
        went out on time.
      Problem solving: >-
        Our cash drawer came up short about twice a week, and people had started to suspect each other. I listed the bad
        days against the rota and found no pattern. Then I compared them with the receipts, and every one had a refund
        on it. The till was recording card refunds as cash. I got the supplier to change the setting, and we balanced
        every day for the next three months.
      Adaptability: >-
        Our bookkeeper left with four days' notice, just before payroll for 15 people. I'd never run it. I spent her
        last two days doing the previous month's payroll while she watched, since I could check my result against the
        real one. I ignored everything else in the software. Everyone was paid correctly and on time, and I turned my
        notes into a guide that the office still uses.
      Integrity: >-
        My supervisor asked me to tick off a week of fire-door checks that nobody had done, because an inspector was
        due. I said I couldn't sign for checks I hadn't made, but I could do a full one right then and record the gap.
        He was annoyed, but agreed. I found one door that didn't close. We got a written warning for the gap, and the
        checks have been on the rota since.
      Leadership: >-
        I had to move 12 volunteers from a paper sign-up sheet to an online rota, and the longest-serving were against
        it. I asked each of them why, and mostly they feared losing their usual shift. So I entered their regular slots
        before launch, and kept a printed copy on the wall for a month. Eleven switched, I book for the twelfth myself,
        and empty shifts fell from six a month to one.
      Influence: >-
        I wanted our volunteer group to move sign-ups from paper to a shared calendar, but the coordinator had run it
        her way for ten years. I asked what worried her, and it was losing the members who had no smartphone. So I
        offered to phone those six people myself for a month's trial. Missed shifts fell from eight to three, and she
        proposed keeping the calendar at the next meeting.
      Mentoring: >-
        A new colleague was slow on the till and getting flustered by the queue. I watched for an hour, and saw that she
        was searching the menu for the same ten items. I wrote those on a card, and practiced them with her before
        opening for a week. I stayed beside her at lunchtime but kept my hands off the screen. By the third week she was
        working the rush alone.
