"""A run: stop after stop, slipping past or fighting."""

from game.campaigns.heist import enemy
from game.campaigns.heist.board import Board, Piece, RunMark, RunState, TurnPhase, is_bluff


def begin(board: Board, seed: int | None = None) -> None:
    """With a seed it is an Arcade run, whose whole route is turned up at once."""
    run = board.run = RunState(seed=seed)
    board.phase = TurnPhase.RUN
    enemy.turn_up_side_card(board)
    if not board.you.ready_crew:
        finish(board, run, "Nobody is left to go in.")
    elif seed is None:
        press_on(board, run)
    else:
        for foe in board.route:
            _approach(board, run, foe)


def press_on(board: Board, run: RunState) -> None:
    foe = board.route[run.passed]
    _approach(board, run, foe)
    if foe.mark is RunMark.FIGHTING:
        foe.hurt(dealt_to(board, foe))
        run.damage = board.strength(foe).attack
        board.news.append(
            f"{foe.card.name} holds, with {foe.health} left."
            if foe.health
            else f"{foe.card.name} goes down fighting."
        )
    _carry_on(board, run)


def dealt_to(board: Board, foe: Piece) -> int:
    return max(0, board.pooled.attack - board.strength(foe).armour)


def wounds_for(board: Board, damage: int, member: Piece) -> int:
    return max(0, damage - board.armour(member))


def best_defender(board: Board, crew: list[Piece], damage: int) -> Piece:
    """Who should take the damage: someone who will survive it, and feel it least."""

    def wounds(member: Piece) -> int:
        return wounds_for(board, damage, member)

    def worth_sacrificing(member: Piece) -> int:
        return member.health + board.armour(member) - member.card.cost - member.stats.attack

    survivors = [member for member in crew if wounds(member) < member.health]
    if survivors:
        return max(survivors, key=lambda member: member.health - 2 * wounds(member))
    return max(crew, key=worth_sacrificing)


def take_damage(board: Board, run: RunState, member: Piece) -> None:
    """What is more than enough to put them down is left for someone else."""
    wounds = wounds_for(board, run.damage, member)
    run.damage = max(0, wounds - member.health)
    member.hurt(wounds)
    if not member.health:
        what = "is down"
    elif wounds:
        what = f"takes {wounds}"
    else:
        what = "shrugs it off"
    board.news.append(f"{member.card.name} {what}.")
    _carry_on(board, run)


def finish(board: Board, run: RunState, news: str, *, took_it: bool = False) -> None:
    run.took_it, run.damage = took_it, 0
    board.news.append(news)


def clear_up(board: Board, run: RunState) -> None:
    """Challenges that were slipped past, or that held, stay where they are, face up."""
    board.you.discard_fallen()
    board.enemy.discard_fallen()
    assert board.objective and board.side_card
    gone = [one for one in board.guards if run.took_it or one.mark in (RunMark.BLUFF, RunMark.DOWN)]
    board.guards = [one for one in board.guards if not any(one is other for other in gone)]
    board.opposition.discards += [one.key for one in (*gone, board.side_card)]
    for piece in (*board.guards, *board.enemy.crew):
        piece.mark = None
    if run.took_it:
        board.objectives.discards.append(board.objective.key)
        board.objective = None
        board.time = 0
        board.delayed = False
    board.run = board.side_card = None
    board.phase = TurnPhase.END


def _approach(board: Board, run: RunState, foe: Piece) -> None:
    foe.hidden = False
    name = foe.card.name
    if is_bluff(foe):
        foe.mark = RunMark.BLUFF
        board.news.append(f"{name} is a bluff.")
        return
    enemy.boost(board, foe)
    if not run.alarm and board.pooled.meets(board.strength(foe)):
        foe.mark = RunMark.SLIPPED
        board.news.append(f"You slip past {name}.")
        return
    foe.mark = RunMark.FIGHTING
    if not run.alarm:
        run.alarm = True
        board.news.append(f"{name}: the alarm goes off!")


def _carry_on(board: Board, run: RunState) -> None:
    """Up to the next real choice."""
    crew, route = board.you.ready_crew, board.route
    foe = route[run.passed]
    if not crew:
        finish(board, run, "The whole crew is down.")
    elif run.damage:
        if len(crew) == 1:
            take_damage(board, run, crew[0])
    elif foe.mark is RunMark.FIGHTING:
        finish(board, run, f"There is no way past {foe.card.name} tonight.")
    else:
        run.passed += 1
        if run.passed == len(route):
            finish(board, run, "The crew is in, and out again.", took_it=True)
