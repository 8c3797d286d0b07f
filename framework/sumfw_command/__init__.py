"""What the `sumfw` command starts. It stands apart so that it runs before sumfw is imported."""

import gc


def main() -> None:
    # Imports leave little garbage, and the search for it would take a tenth of a short run.
    gc.disable()
    from sumfw import cli

    gc.freeze()
    gc.enable()
    cli.main()
