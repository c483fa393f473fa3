# Example answers by competency. Every person and event in them is invented.
families:
  finance:
    roles: [accountant, finance]
    stories:
      Introduction: >-
        I'm a qualified accountant, with three years in audit and four at a food manufacturer, where I run the month-end
        close. I brought it down from ten working days to six. With the time that freed, I started helping plant
        managers with their margins, and that's the work I most enjoy. This role is mostly that, which is why I applied.
      Motivation: >-
        Your annual report says you'll open 12 sites in two years, and the posting says this person builds the case for
        each. I did that for one new production line, then tracked it against my forecast for a year, and learned more
        than from any other work. I'd like to do it often enough to get good at it, in a business whose product I
        understand.
      Impact: >-
        Our close took ten working days, so managers saw their numbers too late to act. I timed every task for two
        months, and four days went on waiting for supplier invoices. I proposed accruing from purchase orders instead,
        and ran both methods for a quarter to show the controller that they differed by under 1 percent. We now close in
        six days, with no audit adjustments.
      Ownership: >-
        We had a suspense account with $210,000 in it that everyone rolled forward. It wasn't on my list, but I didn't
        like signing a balance sheet that held it. I worked through the largest items first, an hour a day. Most were
        customer payments with no reference, and we'd been chasing some of those customers for the money. I cleared it
        to $4,000, and added a weekly review.
      Conflict: >-
        Our sales director wanted a large order counted in December, and I thought it belonged in January. His team's
        bonus depended on it. I went through the contract with him, and showed him the clause that passed control on
        delivery, which was January 4. I suggested that we both take it to the controller. It stayed in January, and I
        helped him make a separate case for the bonus, which he won.
      Learning from failure: >-
        I sent the board a cash forecast that was $300,000 too high, because a formula missed a new row. I found it the
        next morning, told my director at once, and had a correction out by noon with the cause stated. No decision had
        been made on it yet. I now build in checks that tie to the bank balance, and a colleague reviews anything for
        the board. They've caught three errors since.
      Teamwork: >-
        A junior colleague's reconciliations were late every month. I sat with him, and saw that he was matching 2,000
        lines by eye and was embarrassed to ask for a better way. I showed him how to match with lookups, and had him
        build the sheet himself so that he could fix it. The job went from three days to half of one, and he went on to
        automate two more.
      Communication: >-
        I had to tell a plant manager that his best-selling product lost money. He didn't trust finance, so I left the
        spreadsheet behind and walked the line with him. I showed him that each run needed two hours of cleaning that
        the price didn't cover, and asked if I had it right. He corrected one figure, then suggested longer runs
        himself. The margin went from minus 3 percent to plus 6.
      Prioritizing: >-
        In one week I had a tax filing, the auditors' requests and a pricing model for the chief executive. The filing
        carried a penalty, so it came first. I asked the auditors which five of their 30 items were blocking them, and
        sent those. I told the chief executive she could have a rough range on Wednesday or the full model on Monday.
        She took the range, and nothing was late.
      Problem solving: >-
        Gross margin fell two points in a quarter, and everyone blamed ingredient prices. I split the change into price,
        mix and usage, and prices explained only a third. The rest was usage on one line. I compared its batch records
        with the recipe, and found a filler that had been overfilling by 4 percent since a repair. Recalibrating it
        saved about $15,000 a month.
      Adaptability: >-
        We bought a small company a month before year end, and I was given its books, in a system I'd never seen. I
        didn't try to learn it all. I exported the ledger, tied cash to the bank first, and spent two days beside their
        bookkeeper on the five largest balances. I gave the auditors an early list of what I couldn't verify. We
        consolidated on time, with one small adjustment.
      Integrity: >-
        My manager asked me to release a $90,000 provision so that we'd meet a bank covenant. I asked what had changed
        about the risk, and nothing had. I said I couldn't post it, and that I'd take it to the finance director, with
        him if he liked. It was an unpleasant week. We told the bank early, and they granted a waiver. The claim was
        settled that spring for $85,000.
      Leadership: >-
        I moved our payables team of four from paper approvals to a workflow tool, and they assumed it meant job cuts. I
        got a clear answer from my director first, and told them that it didn't. I asked the most experienced clerk to
        design the exception rules, since she knew them all. Approval time fell from 12 days to four, and we now earn
        about $30,000 a year in early-payment discounts.
      Influence: >-
        Department heads sent their accruals late every month, and none of them reported to me. I visited the two
        slowest, and learned that our form asked for account codes that they didn't know. I offered to do the coding if
        they would send three lines by the second working day. Then I shared a list of who had replied. Within a
        quarter, eleven of twelve were on time, and we closed two days sooner.
      Mentoring: >-
        Our new clerk's reconciliations balanced, but only because she parked differences in a suspense account. I
        showed her one that had hidden a duplicate payment, so that she saw why it mattered. For three closes she talked
        me through each open item, and I asked questions instead of giving answers. Her unexplained items fell from
        about twenty a month to two, and she now reviews the other clerk's work.
