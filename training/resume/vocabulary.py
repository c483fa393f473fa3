"""Random names, titles, places, dates and sentences, from `data/` and Faker."""

import random
import re
from functools import cache
from pathlib import Path

import yaml
from faker import Faker
from faker.providers.address.en_US import Provider as Addresses
from faker.providers.geo import Provider as Geography
from faker.providers.job.en_US import Provider as Occupations
from faker.providers.lorem.en_US import Provider as CommonWords

LOCALES = "en_US en_US en_US en_GB en_IN en_IE en_NG es_MX de_DE fr_FR it_IT pt_BR pl_PL tr_TR nl_NL sw"
MONTHS = ["January", "February", "March", "April", "May", "June", "July"]
MONTHS += ["August", "September", "October", "November", "December"]
_ONSETS = "b br c ch cl d f fl g gr h j k l m n p pl qu r s st t tr v w z"
_CODAS = "a o io ia ex ix on ly ify ra na ton ford field wood well vale ham wick tek sys ent us er"


def load_data(name: str):
    return yaml.load((Path(__file__).with_name("data") / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


WORDS, TRADES, HEADINGS = load_data("words"), load_data("trades"), load_data("headings")


@cache
def split_items(items: str) -> list[str]:
    return items.splitlines() if "\n" in items else items.split("; ")


@cache
def list_people() -> list[tuple[str, str]]:
    people = []
    for seed, locale in enumerate(LOCALES.split()):
        faker = Faker(locale)
        faker.seed_instance(seed)
        people += [(faker.first_name(), faker.last_name()) for _ in range(600)]
    romanized = Faker("zh_CN"), Faker("ja_JP")
    for faker in romanized:
        faker.seed_instance(0)
        people += [(faker.first_romanized_name(), faker.last_romanized_name()) for _ in range(300)]
    return people


class Vocabulary(random.Random):
    """A seeded source of resume text."""

    is_template = False  # an unfilled template has placeholders such as "Job Title"

    def draw_bool(self, probability: float) -> bool:
        return self.random() < probability

    def choose_weighted(self, weights: dict):
        return self.choices(list(weights), list(weights.values()))[0]

    def choose_item(self, items: str) -> str:
        """Return one of the semicolon-separated `items`, with X and N filled in."""
        return self.fill_placeholders(self.choice(split_items(items)))

    def choose_word(self, list_name: str) -> str:
        return self.choose_item(WORDS[list_name])

    def fill_placeholders(self, text: str) -> str:
        text = re.sub(r"\bN(?=[MB]?\b)", lambda _: str(self.choice([2, 3, 5, 8, 12, 25, 40, 75, 300])), text)
        return re.sub(r"(?<!Class )\bX\b", lambda _: self.make_proper_name(), text)

    def make_proper_name(self) -> str:
        match self.choices(range(11), [26, 22, 11, 8, 8, 10, 5, 6, 3, 1.5, 2])[0]:
            case 0:
                return self.choice(list_people())[1]
            case 1:
                return self.make_pseudoword()
            case 2:
                return self.choose_word("name_words")
            case 3:
                return f"{self.choose_word('name_words')} {self.choose_word('name_words')}"
            case 4:
                return self.choose_word("name_words") + self.choice([str.lower, str])(self.make_common_word())
            case 5:
                return self.make_city()
            case 6:
                return "".join(self.choices("ABCDEFGHIKLMNPRSTUVW234", k=self.randint(2, 5)))
            case 8:
                return f"{self.make_proper_name()}-{self.make_proper_name()}"
            case 9:
                initials = "".join(f"{letter}." for letter in self.sample("ABCDGJKMRSV", self.randint(1, 3)))
                return f"{initials} {self.choice(list_people())[1]}"
            case 10:
                prefix = self.choose_item("St; St.; San; Al; La; Van; Mount; New")
                return f"{prefix} {self.choice(list_people())[0]}"
        return self.make_common_word()

    def make_common_word(self) -> str:
        return self.choice(CommonWords.parts_of_speech["noun"]).capitalize()

    def make_common_verb(self) -> str:
        return self.choice(CommonWords.parts_of_speech["verb"])

    def make_pseudoword(self) -> str:
        syllables = [self.choice(_ONSETS.split()) + self.choice("aeiou") for _ in range(self.randint(1, 2))]
        return ("".join(syllables) + self.choice("lmnrstvdx") + self.choice(_CODAS.split())).capitalize()

    def make_person(self) -> str:
        first_name, last_name = self.choice(list_people())
        if self.draw_bool(0.2):
            last_name = self.make_pseudoword()
        if self.draw_bool(0.12):  # first names that are also nouns or titles
            first_name = self.choice([self.make_common_word(), self.make_pseudoword()[:5]])
        middle = self.choices(
            ["", f"{self.choice('ABJKMR')}. ", f"{self.choice(list_people())[0]} "], [8, 1, 1]
        )
        return f"{first_name} {middle[0]}{last_name}"

    def make_city(self) -> str:
        if self.draw_bool(0.5):
            return self.choose_word("cities")
        if self.draw_bool(0.6):
            return self.choice(Geography.land_coords)[2]
        pattern = self.choose_item(
            "{}; {}; {}; {}; Fort {}; {} Island; Port {}; {} AFB; East {}; {} District"
        )
        return pattern.format(
            self.make_pseudoword() if self.draw_bool(0.6) else self.choice(list_people())[1]
        )

    def make_street(self) -> str:
        street = self.choose_item("X Street; X Ave; X Road; X Blvd, Suite N; S X St; X Drive W; X Way")
        if self.draw_bool(0.25):
            return f"{self.choose_item('Via X; Rue de X; Av. X; Calle X; X Weg')} {self.randint(1, 99)}"
        return f"{self.randint(1, 4000)} {street}"

    def make_location(self, style: int) -> str:
        if self.is_template:
            return self.choose_word("template_locations")
        if self.draw_bool(0.08):
            return self.choose_word("remote_locations")
        city, state = self.make_city(), self.choice(Addresses.states_abbr)
        country = self.choose_word("countries") if self.draw_bool(0.7) else self.choice(Addresses.countries)
        full_state = self.choice(Addresses.states)
        forms = [f"{city}, {state}"] * 5 + [f"{city}, {country}"] * 3 + [city] * 4
        forms += [f"{city}, {full_state}", f"{city}, {full_state}, {country}", f"{city} ({country})", country]
        forms += [
            f"{city}, {state} {self.randint(10000, 99999)}",
            f"{city} {state}",
            f"{city}, {state} (Remote)",
        ]
        return forms[style % len(forms)]

    def make_title(self, trade: dict) -> str:
        if self.is_template:
            return self.choose_word("template_titles")
        title = self.make_base_title(trade)
        match self.choices(range(7), [53, 19, 5, 13, 6, 2, 2])[0]:
            case 1:
                return f"{self.choose_word('seniorities')} {title}"
            case 2:
                return f"{title} {self.choose_word('title_suffixes')}"
            case 3:
                separator = self.choice([", ", ", ", ", ", " - ", " – "])
                return f"{self.choice(['', 'Senior '])}{title}{separator}{self.make_team(trade)}"
            case 4:
                return (
                    f"{title}{self.choice([' / ', ' / ', '/', ' & ', ' and '])}{self.make_base_title(trade)}"
                )
            case 5:
                return f"{title} ({self.make_team(trade)})"
            case 6:
                return (
                    f"{self.choose_word('title_heads')}{self.choice([' of ', ', '])}{self.make_team(trade)}"
                )
        return title

    def make_base_title(self, trade: dict) -> str:
        if self.draw_bool(0.68):
            return self.choose_item(trade["titles"])
        if self.draw_bool(0.4):
            qualifier = self.make_team(trade) if self.draw_bool(0.5) else self.make_common_word()
            return f"{qualifier} {self.choose_word('title_nouns')}"
        title = " ".join(reversed(self.choice(Occupations.jobs).split(", ")))
        return title.title() if self.draw_bool(0.85) else title.capitalize()

    def make_team(self, trade: dict) -> str:
        if self.draw_bool(0.2):
            return f"{self.make_common_word()} {self.make_common_word()}"
        if self.draw_bool(0.25):
            return self.choose_item(self.choice([trade["skills"], WORDS["subjects"]])).title()
        return self.choose_item(trade["teams"])

    def make_employer(self, trade: dict) -> str:
        if self.is_template:
            return self.choose_word("template_employers")
        if self.draw_bool(0.14):
            return self.choose_word("known_employers")
        name = self.choose_item((trade if self.draw_bool(0.8) else self.choice(TRADES))["employers"])
        if self.draw_bool(0.3):
            noun = self.choice(
                [self.make_common_word() + self.choice(["", "s"]), self.make_proper_name(), "", ""]
            )
            name = f"{self.make_proper_name()} {noun}".strip()
        if self.draw_bool(0.14):
            name = f"{name} {self.choose_word('legal_forms')}".replace(" ,", ",")
        if self.draw_bool(0.04):
            name = self.make_school()
        return f"{name} {self.choose_word('employer_notes')}" if self.draw_bool(0.025) else name

    def make_school(self) -> str:
        if self.is_template:
            return self.choose_word("template_schools")
        school = self.choose_word("known_schools" if self.draw_bool(0.12) else "schools")
        if self.draw_bool(0.04):
            return f"{'.'.join(self.sample('ABDKMNPSV', self.randint(2, 3)))}. {school}"
        return school

    def make_degree(self) -> str:
        if self.is_template:
            return self.choose_word("template_degrees")
        if self.draw_bool(0.17):
            return self.choose_word("whole_degrees")
        degree, subject = self.choose_word("degrees"), self.choose_word("subjects")
        if self.draw_bool(0.08):
            return self.choice([degree, subject, f"{subject}, {degree}", f"{subject} {degree}"])
        return degree + self.choice([" in ", " in ", " ", " ", ", ", ": ", " - "]) + subject

    def make_claim(self, trade: dict) -> str:
        if self.is_template:
            return self.choose_word("template_claims")
        if self.draw_bool(0.16):
            return self.choose_word("claims")
        source = trade if self.draw_bool(0.7) else self.choice(TRADES)
        parts = [self.choose_word("verbs"), self.choose_item(source["objects"])]
        if self.draw_bool(0.35):  # unfamiliar words, so that prose is not recognised by its vocabulary alone
            parts[1] = " ".join(self.choices(CommonWords.word_list, k=self.randint(1, 5)))
        if self.draw_bool(0.15):
            parts[0] = self.make_common_verb().capitalize().rstrip("e") + "ed"
        if self.draw_bool(0.1):
            parts.append(f"using {self.choose_item(trade['skills'])} and {self.choose_item(trade['skills'])}")
        parts += [self.choose_word("results") for _ in range(self.choice([0, 0, 0, 1, 1, 1, 2]))]
        return " ".join(parts).replace(" ,", ",")

    def make_paper_title(self) -> str:
        if self.draw_bool(0.3):
            return self.choose_word("papers")
        topics = [
            self.choose_item(self.choice(TRADES)[self.choice(["skills", "teams", "objects"])])
            for _ in range(2)
        ]
        connective = self.choice(["for", "with", "via", "in", "and", "at", "of", "through"])
        title = f"{self.make_common_word()} {topics[0]} {connective} {topics[1]}"
        return title.title() if self.draw_bool(0.6) else title

    def make_heading(self, kind: str) -> str:
        words = HEADINGS[kind]
        if self.draw_bool(0.12):  # an unknown heading, which only its typography and content explain
            noun, other = self.make_common_word(), self.make_common_word()
            return self.choice(
                [
                    noun,
                    f"{noun} & {other}",
                    f"My {noun}",
                    f"{noun} {other}",
                    f"What I {noun}",
                    f"{noun} of the {other}",
                ]
            )
        if self.draw_bool(0.4):
            return self.choose_item(words["phrases"])
        qualifier = f"{self.choose_item(words['qualifiers'])} " if self.draw_bool(0.5) else ""
        if qualifier and self.draw_bool(0.2):
            qualifier = (
                f"{qualifier}{self.choice(['&', 'and', '/'])} {self.choose_item(words['qualifiers'])} "
            )
        return qualifier + self.choose_item(words["nouns"])

    def make_date(self, style: int) -> str:
        year, month = self.randint(1995, 2027), self.randint(1, 12)
        name, season = MONTHS[month - 1], self.choice(["Summer", "Fall", "Spring", "Winter"])
        forms = [f"{name[:3]} {year}"] * 5 + [f"{name} {year}"] * 4 + [f"{year}"] * 6
        forms += [f"{month:02}/{year}"] * 2 + [f"{name[:3]}. {year}", f"{name[:3]} '{year % 100:02}"]
        forms += [
            f"{year}-{month:02}",
            f"{month:02}.{year}",
            f"{month + 9}/{month:02}/{year}",
            f"{season} {year}",
        ]
        forms += [f"{name} 20XX", f"{month}/{year % 100:02}", f"{name}, {year}", f"{year}.{month}", "20XX"]
        return forms[style % len(forms)]

    def make_period(self, style: int, single_date_probability: float = 0.08) -> str:
        if self.is_template and style % 2:
            return self.choose_word("template_periods")
        start, end = self.make_date(style), self.make_date(style)
        if self.draw_bool(single_date_probability):
            prefix = self.choices(["", "Since ", "Expected ", "Summer ", "Class of "], [12, 1, 1, 1, 1])[0]
            return prefix + (start if prefix in ("", "Since ", "Expected ") else self.make_date(9))
        if self.draw_bool(0.25):
            end = self.choose_item(
                "Present; Present; Present; present; Current; Now; Ongoing; till date; today; date; now"
            )
        elif self.draw_bool(0.05):
            start = self.choice([self.choice(MONTHS)[:3], f"Summers {self.make_date(9)}"])
        separator = [" – ", " - ", " – ", " - ", "–", "-", " to ", " — ", " → "][style % 9]
        period = f"{start}{separator}{end}"
        if self.draw_bool(0.03):
            period = self.choice(
                [f"{start}{separator}".rstrip(), f"{start} onwards", f"From {start} to {end}"]
            )
        return f"{period}, {self.make_period(style)}" if self.draw_bool(0.015) else period

    def make_contacts(self) -> list[str]:
        user = self.make_pseudoword().lower()
        phone = self.choose_item(
            "(555) 201-7788; +44 7700 900123; 555-867-5309; +91 98765 43210; 555.123.4567"
        )
        street = self.make_street()
        contacts = {
            self.choice(["", "", "", "Email: ", "E: ", "e-mail "]) + f"{user}@example.com": 0.95,
            self.choice(["", "", "", "Phone: ", "Tel. ", "Mobile: ", "cell "]) + phone: 0.8,
            self.choice([f"linkedin.com/in/{user}", "LinkedIn", f"in/{user}"]): 0.4,
            self.choice([f"github.com/{user}", f"{user}.dev", f"@{user}", user, "Portfolio"]): 0.3,
            self.make_location(self.randrange(99)): 0.55,
            f"{street}, {self.make_location(14)}": 0.2,
        }
        chosen = [contact for contact, probability in contacts.items() if self.draw_bool(probability)]
        return self.sample(chosen, len(chosen))
