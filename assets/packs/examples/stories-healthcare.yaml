# Example answers by competency. Every person and event in them is invented.
families:
  healthcare:
    roles: [nurse]
    stories:
      Introduction: >-
        I've been a registered nurse for five years, the last three on a 30-bed surgical ward, where I take charge two
        shifts a week. I precept new graduates, and I led the rounding project that cut our falls by a third. The
        patients I learn most from are the ones who deteriorate, and I keep having to hand them over. That's why I'm
        applying to your step-down unit.
      Motivation: >-
        I floated to a step-down unit for six weeks last winter, and it's the best nursing I've done, because I had time
        to see small changes and act on them. I chose yours because of the 12-week orientation with one preceptor. A
        former colleague who works here also told me that nurses lead the morning rounds, and I want that
        responsibility.
      Impact: >-
        Our ward had nine falls in one quarter. I read the incident reports, and seven were at night, on the way to the
        toilet. I proposed offering help at ten and at four to patients at high risk. I chose that over more bed alarms,
        because we were already slow to answer those. I trained the night staff myself. We had four falls the next
        quarter, and three in the one after.
      Ownership: >-
        I noticed that patients were missing their first evening dose after transfer to us, because their medicines
        stayed in the emergency department. Each side thought it was the other's job. I logged 11 cases in a month and
        took them to our pharmacist. We added one line to the transfer checklist, and I showed it to each shift. In the
        next month's audit there was one missed dose.
      Conflict: >-
        A resident wanted to discharge my patient on a Friday, and I didn't think she could manage her insulin. He had
        people waiting for the bed. Rather than argue in the corridor, I asked him to watch her draw up a dose, and she
        drew double. He agreed to one more night, and I arranged a pen device and teaching with her daughter. She went
        home by ten the next morning.
      Learning from failure: >-
        In my first year I gave an antibiotic four hours early, because I worked from my handover notes instead of the
        chart. I checked the patient, told the doctor and my charge nurse, then told the patient and filed the report.
        He came to no harm, and pharmacy retimed his doses. Since then I give nothing without the chart open at the
        bedside, and I tell that story to everyone I precept.
      Teamwork: >-
        A new graduate on my shifts was staying two hours late to chart. I shadowed her for a morning and saw that she
        was saving it all for the end. I showed her how I chart each assessment before leaving the room, and covered her
        call lights for an hour a day while she practiced. In three weeks she was leaving within 15 minutes of handover.
      Communication: >-
        A man with heart failure had been readmitted three times, and his notes said he didn't follow advice. I asked
        him to show me how he used his leaflet, and realized he couldn't read it. I drew a chart with his pills taped to
        it, and marked on his scale the weight at which to call us. He taught it back to me correctly. He called twice
        that spring, and wasn't readmitted.
      Prioritizing: >-
        One evening I had a patient with new chest pain, another due pain relief, and an admission arriving, all at
        once. The chest pain came first, because it was the only one that could kill. I asked a colleague to give the
        analgesic, and had the charge nurse hold the admission for 20 minutes. The ECG was done in six minutes and
        showed a heart attack. He was in the cath lab within the hour.
      Problem solving: >-
        An older patient became confused every evening, and it was being put down to dementia. His wife said he'd been
        sharp a week before. His temperature and glucose were normal, so I went through what had changed, and found a
        sleeping aid started on admission. A bladder scan also showed retention. I raised both with the doctor, who
        stopped the drug. He was himself in two days.
      Adaptability: >-
        I was moved to a respiratory unit with a day's notice, and I hadn't used high-flow oxygen. I told the charge
        nurse exactly that, and asked the respiratory therapist for 20 minutes before the shift. I wrote down the three
        signs that meant I should call for help. On my second night I saw one of them, and called early. I was signed
        off in a week and stayed three months.
      Integrity: >-
        A senior colleague asked me to sign as witness for a narcotic waste that I hadn't seen. I liked her, and we were
        both busy. I said I could only sign for what I'd watched, and offered to go with her to the charge nurse to
        record it properly. She was cool with me for a week. It was logged as unwitnessed, and our unit now names a
        witness for each shift.
      Leadership: >-
        I was asked to move our handover to the bedside, and most of the team thought it would make them late. I asked
        the loudest critic to pilot it with me and time it. She found that sensitive matters needed a private minute
        first, so we added one. Handover took three minutes longer, but call lights during it fell by half. All 24
        nurses were doing it within two months.
      Patient advocacy: >-
        A patient two days after bowel surgery had normal blood pressure, but his pulse had crept from 80 to 112 and he
        said he felt wrong. The resident told me to watch him. I rechecked in 20 minutes, found his abdomen firmer, and
        told the resident I was calling the surgeon. I gave her the trend and asked her to come. He had a leak, was in
        surgery that night, and went home ten days later.
      Influence: >-
        I wanted a pharmacist on our morning round, because discharges kept waiting for medicines. The pharmacy lead
        said that she had nobody to spare. I logged two weeks of calls, and showed her that our ward's queries already
        took her team ninety minutes a day. She agreed to try a thirty minute visit for a month. Calls fell by two
        thirds, and patients went home about two hours earlier.
      Mentoring: >-
        A newly qualified nurse on my shifts was always an hour late leaving. I followed her for a morning, and saw that
        she saved all her notes for the end. I told her what I had seen, and we agreed that she would chart after each
        patient. I checked in at eleven and three, then only at three. Within a month she was leaving on time, and her
        handovers were clearer too.
