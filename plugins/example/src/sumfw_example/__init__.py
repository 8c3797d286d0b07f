"""An example of a sumfw plugin: an estimator, a selector, a writer and presets."""

import sumfw
from sumfw_example.numbered import Numbered
from sumfw_example.round_robin import RoundRobin
from sumfw_example.sumbasic import SumBasic


@sumfw.hookimpl
def sumfw_register_estimators() -> dict[str, type]:
    return {"sumbasic": SumBasic}


@sumfw.hookimpl
def sumfw_register_selectors() -> dict[str, type]:
    return {"round-robin": RoundRobin}


@sumfw.hookimpl
def sumfw_register_writers() -> dict[str, type]:
    return {"numbered": Numbered}


@sumfw.hookimpl
def sumfw_register_presets() -> dict[str, sumfw.Preset]:
    return {
        "sumbasic": sumfw.Preset("tf", "sumbasic", "greedy", "Frequent words first."),
        "many-voices": sumfw.Preset("tf", "sumbasic", "round-robin", "The documents take turns."),
    }
