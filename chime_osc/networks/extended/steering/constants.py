"""Every number by which the line is steered, and by which a player learns on stage.

A bias is added to an option's score, so 0.7 doubles its odds. Times are in ticks unless named.
"""

# Planning: `planning`, `targets`
WAVE_BEATS = 384  # the length of outline that is looked for when the solo's is unknown or vast
OUTLINE_SLACK = 32  # beats by which a solo may run ahead of its outline, or behind
ARC = (0, 0.05), (0.15, 0.4), (0.5, 0.55), (0.8, 0.85), (1, 0.5)  # energy, by share of the way
ARC_SHARE = 0.2  # how far that draws an outline's own; a phrase-long rise is lost in the drawing
ENERGY_HEIGHT, ENERGY_PACE, ENERGY_LOUDNESS = 9, 0.7, 20  # semitones, log, velocity from 0 to 1
DENSITY_REACH = 0.9  # the log of how far `density`, or a call, may scale the pace
HEADROOM = 10  # semitones between the centre and either wall, so that phrases have room
CROWD_WAIT = 0.8  # the odds that a duet partner waits another beat for a busy human

# Drawing a note: `sampling`, `draw`
PUSH = 0.5  # for each step too far: past the plan's range or pace, or round a rut
RECENT = 48  # notes in which ruts and a key are looked for
RUT_USES = 5  # of one move from one pitch: few humans have more in RECENT
INSIDE = 4  # toward the scale at `outside` 0
DWELL = 2  # against dwelling on a clash
QUICKEST_SECONDS = 0.051  # between notes, for fingers; and synthesisers click on less
LANDINGS = 12, 18, 24, 24, 30  # before a turn's end: where last notes fall

# Answering: `conversation`, `responses`, `figures`
TURN_TICKS, TURN_NOTES = 192, 96  # a duet's call and a verdict reach back one turn of fours
BORROW = 3.5  # times the corpus's odds of borrowing: a partner quotes more than a soloist does
FIGURE_NOTES = 4  # the fewest that are recognised
SHIFT_COST = 0.15  # of a note that fits, for each semitone: the human's own key is best
FIRM = 30.0  # toward a figure's next note: more than any score, less than a wall
SHUN = 3  # against the call's figures at `imitation` 0, since the phrase memory likes them

# A player's licks: `licks`, `habits`
TAUGHT_SHARE, HEARD_SHARE = 0.4, 0.1  # the most of a line that is licks from files, and from stage
SPOT_PRIOR = 2  # beats of evidence that a lick suits any spot where it fits
HABIT_PRIOR = 2  # notes of evidence that the player does as the network expects

# Vocabulary: `vocabulary_bias`, `learning/vocabulary`
VOCABULARY_RATE = 0.001  # times the root of a tag's size: the rarer a value, the more it tells
BIAS_LIMIT = 0.8  # no one turn takes over
LEEWAY = 1.12  # how far the share of a kind of option may move
SHORT_RECALL = 8  # notes, when learning; a lick that the phrase memory foresaw teaches nothing
MONOTONY = 12  # notes on under three pitches, after which no more are remembered

# Taste: `learning/taste`. A full leaning moves a trait by about its spread between phrases.
LEAN_HEIGHT, LEAN_SPACE, LEAN_LOUDNESS, LEAN_LEGATO = 6, 0.25, 12, 0.5  # in each one's own unit
LEAN_SEMITONES, LEAN_LEAPS, LEAN_TENSION, LEAN_OUTSIDE = 0.24, 0.35, 0.2, 0.4  # as biases
VERDICT_FADE = 0.97  # each verdict fades the earlier ones, since a listener's mind changes
CONVINCED = 4.5  # the evidence for a full leaning
AGREEMENT = 0.4  # the most that verdicts count for by agreeing, which may be the chart's doing
