"""Refits the labellers: `python -m training.resume [resume] [job]`. Needs PyTorch and Faker."""

import argparse

import torch
from safetensors.torch import load_file

from interview.providers.word_vectors import load_word_vectors
from interview.resume.labels import DocumentKind, Field, JobField, SectionKind
from interview.settings import ASSETS
from training.resume.fit import fit_model, save_weights
from training.resume.jobs import generate_job
from training.resume.model import Labeller
from training.resume.resumes import generate_resume

# The generator, the arguments of `Labeller`, and the number of rounds.
RECIPES = {
    "resume": (generate_resume, (len(Field), len(SectionKind), 128), 152),
    "job": (generate_job, (len(JobField), len(DocumentKind), 64), 45),
}
LEARNING_RATE = 5e-3
FINE_TUNING_LEARNING_RATE = 2e-3


def refit_labeller(name: str, fine_tuning_round_count: int | None) -> None:
    """Fit from random weights, or with `fine_tuning_round_count`, from the current ones."""
    generate, model_arguments, round_count = RECIPES[name]
    path = ASSETS / "resume" / f"{name}_labeller.safetensors"
    torch.manual_seed(0)
    model = Labeller(*model_arguments)
    if fine_tuning_round_count:
        model.load_state_dict(load_file(path))
        rounds = range(round_count, round_count + fine_tuning_round_count)
        fit_model(model, generate, rounds, FINE_TUNING_LEARNING_RATE, load_word_vectors())
    else:
        fit_model(model, generate, range(round_count), LEARNING_RATE, load_word_vectors())
    save_weights(model, path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(RECIPES), metavar="resume|job")
    parser.add_argument("--fine-tune", type=int, metavar="ROUNDS", help="continue from the current weights")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for labeller_name in arguments.names:
        refit_labeller(labeller_name, arguments.fine_tune)
