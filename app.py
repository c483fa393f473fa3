"""Hotseat as a Gradio app. `python app.py` serves `demo`, which is also how a Hugging Face Space runs it."""

import sys

from interview.cli.main import main
from interview.cli.serve import create_demo

if __name__ == "__main__" and sys.argv[1:] and sys.argv[1].isalpha():
    main()  # a command, such as `python app.py doctor`, needs no page
    sys.exit()

demo = create_demo()

# Add your own tabs and events here: docs/architecture.md has an example.

if __name__ == "__main__":
    main(demo=demo)  # not `demo.launch()`, which would serve the page without its routes
