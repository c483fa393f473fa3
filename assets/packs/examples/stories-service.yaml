# Example answers by competency. Every person and event in them is invented.
families:
  service:
    roles: [customer-support, hospitality]
    stories:
      Introduction: >-
        I've worked with customers for six years, first in a busy restaurant and now on the support desk of a hotel
        group, where I lead the evening shift. I'm the one who gets the calls that have already gone wrong, and I like
        them. My satisfaction score is 94 percent, and I wrote the guide that our new starters use. I'd like to do more
        of that coaching, which this job includes.
      Motivation: >-
        I've been your customer. When my booking went wrong, the person who answered fixed it in one call, without
        asking a manager. I asked about that, and she said everyone has a budget for putting things right. Where I work,
        I need approval for a $20 refund while the guest waits. I do my best work when I'm trusted to decide, so I
        applied.
      Impact: >-
        About 300 of our calls a month were guests asking where their deposit was. I listened to 20, and the refunds
        weren't late. Nobody had told them that banks take five days. I wrote two sentences for the checkout email, with
        the date to expect the money, and asked to try it at one hotel first. Those calls fell by 70 percent there, and
        it went to all nine hotels.
      Ownership: >-
        A guest had called four times about a coat she'd left, and each of us had passed it on. I told her that I'd keep
        it until it was solved, and gave her my name. I phoned housekeeping at shift change, to reach the person who had
        cleaned the room, and found it logged under the wrong number. She had it in two days. I then set up a shared
        lost-property list with photographs.
      Conflict: >-
        Our chef wanted to stop all changes to dishes on Saturdays, and I thought we'd lose regulars. He was right that
        they were wrecking his timing. I kept the tickets from two Saturdays, and showed him that four requests made up
        most of them. We put those four on the till as buttons he could prepare for, and declined the rest, except for
        allergies. Waits fell by six minutes.
      Learning from failure: >-
        I once promised a customer a refund by Friday, without checking that it needed approval. It came a week late,
        and she was charged an overdraft fee. I called her before she called us, said that the mistake was mine, and got
        my manager to cover the fee. She stayed with us. Now I only give a date that I've confirmed, and I set a
        reminder for the day before.
      Teamwork: >-
        A new colleague froze whenever a caller got angry, and transferred most of them. I asked if she'd like to listen
        to a few of mine, and she noticed that I say nothing for the first minute. We practiced with me as the caller,
        then I sat beside her for three real ones without taking over. Her transfers dropped from about ten a week to
        two.
      Communication: >-
        I had to tell a family arriving at 11 at night that we had no room for them, although they'd booked. I came
        round the desk, said that we had overbooked and it was our fault, and told them what I'd already arranged: a
        better room five minutes away, paid for, with a taxi outside. I called the next morning. They came back for the
        rest of their stay, and mentioned it kindly in their review.
      Prioritizing: >-
        During a storm we had 80 calls waiting and three people. I changed the recorded message to say that
        cancellations were free and could be made online, since that was what most wanted. I put two people on guests
        who were travelling that night, and took the rest myself as callbacks. Email waited until morning, and I told my
        manager so. The queue was under ten in 40 minutes.
      Problem solving: >-
        Several customers said that our reset link was always expired, and the standard reply was to try again. I
        couldn't reproduce it, so I compared their tickets, and they all used work email. I guessed that a security
        scanner was opening the link first, and confirmed it with one customer's IT desk. I sent engineering the
        evidence. They added a confirm button, and about 25 tickets a week stopped.
      Adaptability: >-
        We changed booking systems in our busiest month, with one hour of training. I listed the five things that guests
        ask for most, and practiced only those on the test system until I was quick. I put the steps on a card, and kept
        a list of everything else to ask the trainer. My call times were back to normal in four days, and the card ended
        up on every desk.
      Integrity: >-
        On a packed night I found that a fridge of cooked chicken had been at 12 degrees Celsius since the afternoon.
        The shift manager wanted to use it. I said that I wouldn't serve it, showed him the log, and offered to tell the
        tables myself and suggest another dish. We threw out about $250 of food. The owner backed me the next day, and
        fitted a temperature alarm.
      Leadership: >-
        I had to change our rota so that all ten people shared weekends, and the senior staff stood to lose. I spoke to
        each of them before announcing it, and showed them that we'd lost five new hires in a year over weekends. They
        asked for rotas six weeks ahead and free swaps, and I agreed. One still left. We lost only one new hire in the
        following year.
      Customer focus: >-
        A man called to cancel, furious about a third billing error. I let him finish, then read his history and told
        him that he was right. I found that he had two accounts, which is why each fix had failed. I merged them while
        he was on the line, refunded $84, and promised to check his next bill myself. I called when it came, and it was
        correct. He's still a customer two years later.
      Influence: >-
        Customers kept writing in about a confusing line on their bill, but the billing team ranked it as cosmetic. I
        tagged a month of tickets, and showed their manager 310 contacts, about fifty hours of our time. I also brought
        new wording that I had tried on twenty customers, so that the change was ready to make. It went into the next
        release, and those tickets fell to about 40 a month.
      Mentoring: >-
        A new agent's answers were correct, but her ratings were the lowest on the team. I read ten of her chats with
        her, and she noticed that each opened with the policy. We agreed that she would first say the customer's problem
        back in her own words. I reviewed five chats a day for a week, then five a week. Her satisfaction score rose
        from 71 to 90 percent in two months.
