"""What speaks for or against a finding's being the reason, as figures from about -1 to 1.

After a change here, `weighing`'s model must be fitted again.
"""

from collections.abc import Iterable, Iterator
from math import log10, tanh

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Finding, lead
from schotten.coach.totten.why.routes import finish, row_ahead, unblocked
from schotten.totten.cards import count_tactics
from schotten.totten.stones import STONE_NUMBERS


def evidence(both: Comparison, findings: Iterable[Finding]) -> Iterator[dict[str, float]]:
    """For each of the findings."""
    finishing = {*finish(both)}
    common = {"always": 1, **_of_the_moves(both, finishing)}
    return (common | _of_its_stone(both, each) | _own(both, each, finishing) for each in findings)


def _of_the_moves(both: Comparison, finishing: set[int]) -> dict[str, float]:
    played, best = both.played, both.best
    card, stone = played.move.card, played.move.stone
    unrelated = (m for m in both.chances if m.card not in (card, best.move.card))
    return {
        "loss": log10(both.loss / 0.08),
        "win": 2 * both.win - 1,
        "deck": both.view.deck_sizes[0] / 21 - 1,
        # What the search's other moves save tells a fault of the one from a merit of the other.
        "saved_by_any": both.saved_by(m for m in unrelated if m.stone not in both.touched),
        "saved_by_place": both.saved_by(m for m in both.chances if m.card == card),
        "saved_by_card": both.saved_by(m for m in both.chances if m.stone == stone),
        "peers": tanh(len(both.peers) / 3),
        "peer_has_card": any(peer.move.card == card for peer in both.peers),
        "peer_has_stone": any(peer.at == played.at for peer in both.peers),
        "peer_is_tactic": any(peer.is_tactic for peer in both.peers),
        "same_card": card == best.move.card,
        "same_stone": played.at == best.at,
        "same_start": both.same_start,
        "same_plan": both.same_plan,
        "lower": lead(best.laid, played.laid) / 8,
        "best_proves": bool(both.taken),
        "best_unblocks": bool(unblocked(both)),
        "best_nears_proof": bool(best.provable - played.provable),
        "best_answers_higher": best.answers_higher,
        "best_is_sure": both.gives_nothing_away,
        "best_is_free": both.is_free,
        "best_waits": both.is_waiting,
        "best_opens": best.opens,
        "best_opens_bare": best.opens_bare,
        "best_is_promising": bool(best.aim and best.aim.is_strong),
        "best_is_tactic": best.is_tactic,
        "best_gains": tanh(5 * both.drop(best.at)) if best.at else 0,
        "played_loses": tanh(5 * both.drop(played.at)) if played.at else 0,
        "played_chance": 2 * played.odds[played.at] - 1 if played.at else 0,
        "played_is_strong": bool(played.at and played.is_strong),
        "played_is_promising": bool(played.at and played.is_promising),
        "played_proves": bool(played.proves_beyond(best, both.seat)),
        "played_is_safe": bool(played.aim and played.aim.is_safe),
        "played_strength": (((played.laid and played.laid.strength) or 5) - 5) / 4,
        "played_opens_bare": played.opens_bare,
        "played_is_meant": best.playouts.goes_to(played.laid, played.at) if played.laid else 0,
        "played_is_tactic": played.is_tactic,
        "concedes": bool(both.conceded),
        "fatal": both.is_fatal(),
        "gained_time": tanh(4 * both.gained_time),
        "losing_soon": tanh(3 * played.playouts.lost_soon.mean()),
        "lost_time": tanh(4 * (played.playouts.lost_soon.mean() - best.playouts.lost_soon.mean())),
        "holds_tactics": tanh(count_tactics(both.view.hand) / 2),
        "racing": bool(row_ahead(both) or finishing),
        "fears_tactics": both.fears_tactics,
    }


def _of_its_stone(both: Comparison, finding: Finding) -> dict[str, float]:
    """Of those that it speaks of, the one that falls most."""
    number = max(finding.focus, key=both.drop, default=1)
    drop, stake, sides = both.drop(number), both.stake(number), both.view.stones[number - 1].cards
    elsewhere = max((both.stake(n) for n in STONE_NUMBERS if n not in finding.focus), default=0)
    figures = {
        "drop": tanh(4 * drop),
        "small_drop": tanh(15 * drop),
        "stake": tanh(stake / both.loss),
        "stake_share": stake / (stake + elsewhere + 0.005),
        "chance": 2 * both.best.odds[number] - 1,
        "importance": both.importance[number],
        "needed": both.need_of(number),
        "mine": len(sides[both.seat]) / 2,
        "theirs": len(sides[1 - both.seat]) / 2,
        "proof_nearer": number in both.best.provable - both.played.provable,
        "peer_there": any(peer.at == number for peer in both.peers),
        "at_best": both.best.at in finding.focus,
        "last_straw": both.is_fatal() and both.last_straw in finding.focus,
    }
    figures = figures if finding.focus else dict.fromkeys(figures, 0)
    gain = max(both.stake(n, -1) for n in STONE_NUMBERS)
    return figures | {
        "outweighed": gain / (gain + stake + 0.005),
        "stake_elsewhere": tanh(elsewhere / both.loss),
    }


def _own(both: Comparison, finding: Finding, finishing: set[int]) -> dict[str, float]:
    args, plan, aim = finding.says.args, finding.plan, both.played.aim
    goal = plan.goal if plan else args.get("goal") or args.get("made") or args.get("ceiling")
    return {
        "seen": tanh(2 * finding.seen),
        "seen_at_all": tanh(10 * finding.seen),
        "shared": finding.is_shared,
        "class": goal.rank / 2 - 1 if goal else 0,
        "in_hand": bool(plan and not plan.outs),
        "safe": bool(plan and plan.is_safe),
        "outs": tanh(len(plan.outs) / 4) if plan else 0,
        "count": tanh(args.get("count", 0) / 4),
        "matched": bool(plan and aim and aim.matches(plan)),
        "off_the_finish": bool(finishing) and finishing.isdisjoint(finding.focus),
    }
