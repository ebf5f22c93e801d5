"""What bots do for the element editor: fit an element's numbers, or invent one."""

from designer.documents.checking import verified
from designer.documents.problems import ContentError, listed
from designer.explorers.art.element_text import element_rule
from designer.explorers.art.language import Wording
from designer.explorers.bots.simulator import Simulator, warm_up
from designer.explorers.generate.budget import BUDGETS
from designer.explorers.generate.inventing import inventions
from designer.explorers.generate.inventing.proving import Flaw, Proof, ProvingGround
from designer.explorers.generate.inventing.scattering import scattered
from designer.explorers.generate.packs import brief_for
from designer.explorers.model.entries import ObjectEntry
from designer.explorers.model.grid import count
from designer.explorers.model.pack import Pack
from designer.playtesting import seeds
from designer.playtesting.workers import Progress, Workers
from designer.web.controls import briefs
from designer.web.session import TabSession
from designer.web.store.findings import play_stamp
from designer.web.store.results import Result, carried_over
from designer.web.store.work import Work

_FITTING, _INVENTING = "Fitting the numbers", "Inventing"
_TRIALS = 12  # A person's numbers may start far off, and their idea is not to be dropped.
_FLAWS: dict[Flaw, str] = {
    "ignored": "players lose little by ignoring it. Give it another effect, or lay more",
    "avoided": "players hardly ever cross it. Make it cheaper to cross, or move it",
    "automatic": "players cross nearly all of them, so it is no choice. Give it a price",
    "dominant": "it outweighs the rest of the game. Take an effect away, or lay fewer",
}


def is_busy(session: TabSession) -> bool:
    return session.is_busy(_FITTING) or session.is_busy(_INVENTING)


def fit(session: TabSession, id: str) -> None:
    games = BUDGETS[briefs.effort_of(session)].proving_games

    def job(began: Work, progress: Progress) -> Result:
        pack, workers = verified(began.pack), Workers(None, progress)
        [entry] = (own for own in pack.elements.entries if own.id == id)
        warm_up(workers)
        partners = _missing_partners(pack, id)
        for partner in partners:
            tiles = scattered(pack.tiles, partner, pack.catalogue, pack.seed or 0)
            pack = pack.model_copy(update={"tiles": tiles})
        ground = ProvingGround(_table(pack, 0), brief_for(pack), games, workers)
        proof = ground.fitted(entry, _TRIALS)
        miss = f"With the best numbers that bots found, {_FLAWS[proof.flaw]}." if proof.flaw else ""
        operation = carried_over(f"Fit the numbers of {entry.name}", began, _proved(began, proof))
        said = f"Bots have fitted {entry.name}. {_in_words(proof)}"
        if partners:
            said += f" They put {listed(own.names for own in partners)} on the tiles too."
        return Result(operation, said, miss)

    session.start_change(_FITTING, job, on=lambda work: play_stamp(work.pack))


def surprise(session: TabSession) -> None:
    budget = BUDGETS[briefs.effort_of(session)]

    def job(began: Work, progress: Progress) -> Result:
        pack, workers = verified(began.pack), Workers(None, progress)
        brief = brief_for(pack).holding(began.brief.elements)
        warm_up(workers)
        proof = inventions.surprise(_table(pack, seeds.chosen(None)), brief, budget, workers)
        if not proof:
            raise ContentError("None of the bots' ideas played well on these tiles. Try again.")
        name = proof.entry.name
        operation = carried_over(f"Invent the element {name}", began, _proved(began, proof))
        return Result(operation, f"Bots have invented {name}. {_in_words(proof)}")

    session.start_change(_INVENTING, job, on=lambda work: play_stamp(work.pack))


def _missing_partners(pack: Pack, id: str) -> list[ObjectEntry]:
    """What it needs or is needed by, and no tile shows. A chest is no use without its spade."""
    things, linked = pack.elements.objects, {id}
    for _ in things:
        pairs = ({own.id, own.needs} for own in things if own.needs and own.needs != "key")
        linked = linked.union(*(pair for pair in pairs if pair & linked))
    return [
        own
        for own in things
        if own.id in linked - {id} and not any(count(t.objects, own.letter) for t in pack.tiles)
    ]


def _table(pack: Pack, seed: int) -> Simulator:
    rules = pack.rules_in_play.changed({"achievements": {"count": 0}})
    return Simulator(pack.tiles, rules, seed=seed, worths=pack.worths)


def _proved(work: Work, proof: Proof) -> Work:
    table = proof.simulator
    return work.with_pack(elements=table.rules.elements, tiles=table.tiles, worths=table.worths)


def _in_words(proof: Proof) -> str:
    rule = element_rule(Wording(proof.simulator.rules.catalogue), proof.entry)
    crossed = f"They cross {proof.crossed:.0f}% of them. " if proof.crossed is not None else ""
    return f"{rule} {crossed}A bot that ignores it wins {proof.ignoring_wins:.0f}% of its games."
