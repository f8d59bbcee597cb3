"""Which of the played card's flaws tell it from the good moves."""

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.flaws import Fault, flaws
from schotten.coach.totten.why.lines import lead
from schotten.coach.totten.why.thresholds import ANYWAY, CLEAR, PLAIN
from schotten.core.messages import Message

# What happens in less of the playouts than this is no danger.
REMOTE = 0.08


def own_flaws(both: Comparison) -> list[Fault]:
    """One that a good move has too doesn't tell them apart, least of all at the same stone."""
    played = both.played
    is_meant = played.laid and both.best.playouts.goes_to(played.laid, played.at) > ANYWAY
    if is_meant and not both.stake(played.at):
        return []  # so the fault is not the card's place
    is_clear = both.drop(played.at) > CLEAR
    alike = [p for p in both.peers if p.at == played.at or (p.laid == played.laid and not is_clear)]
    alike.append(both.best)
    if both.drop(played.at) < PLAIN:
        alike = both.good
    kinds = {good: {_kind(*flaw) for flaw in flaws(good)} for good in both.good}
    shared, common = ({kind for each in some for kind in kinds[each]} for some in (alike, kinds))
    own = [f for f in flaws(played) if _kind(*f) not in shared and _is_real(both, f[1])]
    return sorted(own, key=lambda flaw: _kind(*flaw) in common)


def _is_real(both: Comparison, says: Message) -> bool:
    """Whether the danger that it names comes about, and could have been met."""
    played, number = both.played, both.played.at
    if says.name in ("why-outranked", "why-too-low"):
        return played.playouts.rival_makes(number, says.args["goal"].rank) > REMOTE
    if says.name == "why-opens-low" and number == both.best.at:
        return lead(both.best.laid, played.laid) > 2
    if says.name == "why-opens-alone":  # the card may have as little to go with where it is right
        same = (good for good in both.good if good.opens and good.laid == played.laid)
        return all(good.is_promising for good in same)
    if says.name == "why-clashes" and number == both.best.at:
        ceiling = both.best.ceiling(number)
        return not ceiling or bool(ceiling.rank > says.args["ceiling"].rank)
    if says.name == "why-few-outs" and number == both.best.at:
        plans = (p for p in both.best.plans(number) if p.goal.rank >= says.args["goal"].rank)
        return any(
            {*plan.outs} - {*says.args["outs"].args["cards"]} or not plan.outs for plan in plans
        )
    if says.name == "why-beatable" and (ceiling := both.before.ceiling(number)):
        return bool(len(played.beaters(number, ceiling)) < says.args["outs"].args["count"])
    return True


def _kind(theme: str, says: Message) -> object:
    """A flaw is another one if it is graver."""
    if theme == "answered_too_low":
        return theme
    ceiling, outs = says.args.get("ceiling"), says.name == "why-beatable" and says.args["outs"]
    return says.name, says.args.get("facing"), ceiling and ceiling.rank, outs and outs.args["count"]
