# Word classes. All are lower case and have no apostrophes, as in `nlp/words.py`.

# Dropped before anything is judged.
hesitations: um umm ummm uhm uh uhh uhhh er err erm ehm eh em ah ahh oh hm hmm hmmm mm mmm mhm
fillers: [
  you know what i mean, if that makes sense, if you know what i mean, how do i say it, how do i put it,
  how to say, let me think, let me see, lets see, to be honest, as i said, like i said, or whatever,
  you know, y know, yknow, ya know, you see, i mean, i guess, i suppose, kind of, sort of, kinda, sorta,
  pretty much, basically, actually, literally, honestly, obviously, essentially, anyway, anyways, really, just,
  yeah, yep, okay, ok, alright, innit, yaar, lah,
]
# Fillers too, except after the words given.
fillers_unless_after:
  like: would id look looks looked feel feels felt
  well: as went go goes work works worked did do does how very
  right: the a was is to its their my and or left not

spelled_out:
  im: i am
  ive: i have
  id: i would
  weve: we have
  youre: you are
  theyre: they are
  theyve: they have
  theyd: they would
  thats: that is
  theres: there is
  dont: do not
  doesnt: does not
  didnt: did not
  isnt: is not
  arent: are not
  aint: is not
  wasnt: was not
  werent: were not
  hasnt: has not
  havent: have not
  hadnt: had not
  cant: can not
  cannot: can not
  couldnt: could not
  wont: will not
  wouldnt: would not
  shouldnt: should not
  mustnt: must not
  gonna: going to
  wanna: want to
  cause i: because i
  cause it: because it
  cause we: because we
  cause they: because they
  cos: because
  coz: because
  cuz: because
  per cent: percent
  o 1: constant
  o of 1: constant
  o of one: constant
  o n: linear
  o of n: linear
  o log n: logarithmic
  o of log n: logarithmic
  o n log n: n log n
  o of n log n: n log n
  o n 2: quadratic
  o n2: quadratic
  o n squared: quadratic
  o of n squared: quadratic
  whilst: while
  learnt: learned

# Each is read as the same name, so that a name cannot change a score.
names: >-
  aaliyah aarav abdul abdullah abena adebayo adeyemi aditi agnieszka ahmad ahmed aiko aisha akira alejandro alex alice
  amara amina amir amit amy ana ananya andre andrew angela anh anil anita anna anne antonio arjun aroha ayse ben bilal
  bob brad brian carlos carmen caroline charlotte chen chidi chinedu chloe chris claire cohen dan daniel darnell dave
  david davis deepika deshawn diego divya dmitri ebony elena elizabeth emeka emily emma eric esther farah fatima
  fernando francesca francois gabriel garcia giovanni giulia gonzalez greg guadalupe gupta hamza hannah hans harpreet
  hassan helen hernandez hiroshi hussein ibrahim imani ines ingrid isabel ivan iyer jake jamal james jamie jane javier
  jennifer jessica jin jing jiwoo joao joe john johnson jones jorge jose joseph juan karen karim kate katie keisha
  kenji kevin khalid khan kim kofi kowalski krishnan kumar kwame lakeisha lakisha lakshmi latisha latoya laura lauren
  layla leila li linda linh lisa liu lopez lucy luis malik marcus marek maria mariam marta martinez mary matt matthew
  maya megan mehmet mei mensah michael michelle miguel mike ming minjun mohamed mohammed moshe muhammad murphy mustafa
  nadia natasha neha ngozi nguyen niamh nicole nikhil noor oconnor okafor olga olivia oluwaseun omar pablo patel paul
  pedro peter petrov pierre pooja priya rachel rahman rahul raj rajesh rashid ravi rebecca reddy reza ricardo richard
  rivka robert rodriguez rohan rossi ryan sakura sanjay santos sara sarah sato sean sergei shanice sharma shirin silva
  simon singh siobhan sipho sofia sophie stephen steve sunita suresh susan suzuki svetlana tamika tanaka tanisha tariq
  tavita thandiwe thanh thomas tom tunde tyrone venkatesh vikram walsh wang wei william williams wilson wong wu
  xiaoming yang yasmin yilmaz yuki yusuf zainab zhang zhao
