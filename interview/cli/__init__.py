"""One module a `hotseat` command, each with `run(args)`."""
