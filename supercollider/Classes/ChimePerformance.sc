// One run of a Pchime. It ticks, queues the replies and turns them into events. It never waits:
// when no note is due it rests until the next sixteenth. Times are in beats since the start.
// When its Pdef is edited, the new stream carries it on as the next edition.
ChimePerformance {
	const stepBeats = 0.25, pollBeats = 0.015625;
	// A note later than this many seconds would sound like a mistake, so it is left out.
	const tooLate = 0.25;
	// Seconds in which the stream of an edited Pdef takes over, if it has a Pchime at all.
	const handover = 0.05;

	var chime, pairs, keys, changes, changesRead, isPaused = true, isFinished = false;
	var <edition = 0, pdefs, isReleased = false, isEdited = false, hasNewPairs = false;
	var now = 0, step = -1, lastAnswer = -inf, nextChange = 0, end = inf;
	var notes, upcoming, latest, sent, soloKeys;
	var clock, stretch = 1, startBeat, leadsChords = false;
	var chorus = 1, tempoBefore, tempoStepped;

	*new { |chime, pairs|
		var playing = chime.performance;
		^if(playing.notNil and: { playing.wasEdited }) { playing.carryOn(pairs) } {
			super.new.init(chime).read(pairs)
		}
	}

	init { |argChime|
		chime = argChime;
		pdefs = ChimePdefs.new;
		notes = List.new;
		upcoming = List.new;
		#latest, sent, soloKeys = { IdentityDictionary.new } ! 3;
	}

	next { |inevent|
		var event, wake;
		if(isFinished or: { now >= end }) { ^nil };
		stretch = inevent[\stretch] ? 1;
		this.joinClock;
		isReleased = false;
		if(isPaused) { this.resume };
		if(isEdited) { this.obeyEdit(inevent) };
		if(now >= this.nextTick) { this.tick(inevent) };
		if(now >= end) { ^nil };
		while { upcoming.notEmpty and: { upcoming.first.key <= now } } {
			soloKeys = upcoming.removeAt(0).value
		};
		event = this.dueNote !? { |note| this.noteEvent(note, inevent) };
		wake = this.nextWake;
		event = event ?? { this.restEvent(wake - now, inevent) };
		event[\delta] = (wake - now) * stretch;
		now = wake;
		^event
	}

	// Editing

	wasEdited { ^pdefs.wereEdited }

	isInItsPlayer { ^pdefs.isInItsPlayer }

	carryOn { |newPairs|
		edition = edition + 1;
		pdefs = ChimePdefs.new;
		// The Pdef has cut the last event short at its quant.
		now = this.onGrid((clock.beats - startBeat) / stretch);
		// The first `set` restarts the very same pattern, whose chords must run on.
		hasNewPairs = newPairs !== pairs;
		if(hasNewPairs) { this.read(newPairs) };
		isEdited = true;
	}

	read { |newPairs|
		pairs = newPairs;
		keys = pairs.clump(2).collect(_.first).flat;
		changes = Pbind(*pairs).asStream;
		changesRead = 0;
		upcoming.clear;
		nextChange = now;
		end = inf;
	}

	obeyEdit { |inevent|
		var before = sent.copy;
		isEdited = false;
		if(leadsChords and: keys.includes(\chord).not) {
			leadsChords = false;
			sent.removeAt(\chord);
			chime.prChordAt(now / stepBeats, nil);
		};
		if(hasNewPairs) { this.readChange(inevent) } { this.sendControls(inevent) };
		// The step at the quant was fetched ahead, under the old values: have it chosen again.
		if(sent != before) { chime.panic; lastAnswer = -inf };
	}

	// Starting and stopping

	// The stream was stopped or cut off.
	release { |oldEdition|
		if(oldEdition != edition or: isFinished) { ^this };
		if(this.wasEdited.not) { ^this.pause };
		if(isPaused and: { chime.performance.isNil }) { this.joinClock; this.resume };
		isReleased = true;
		SystemClock.sched(handover, { if(isReleased) { this.pause }; nil });
	}

	resume {
		isPaused = false;
		chime.prBegin(this, step < 0);
		if(chime.get(\lookahead).isNil) { chime.set(\lookahead, 1) };
		if(leadsChords) { chime.chord = sent[\chord] };
	}

	pause {
		if(isPaused) { ^this };
		isPaused = true;
		this.dropNotes;
		this.takeTempoBack;
		chime.prEnd;
		if(leadsChords) { chime.chord = nil };
	}

	finish { this.pause; isFinished = true }

	// Replies

	receive { |pitch, velocity, durationMs, delayMs, channel, noteStep, offset, duration|
		var due = noteStep * stepBeats + offset;
		notes.insert(
			notes.detectIndex { |note| note[\due] > due } ? notes.size,
			(due: due, pitch: pitch, velocity: velocity, channel: channel, duration: duration)
		)
	}

	answered { |tockStep, isOver, newChorus|
		lastAnswer = tockStep;
		// A tock of the run before may still be on its way.
		if(tockStep > step) { ^this };
		if(isOver) { end = min(end, now) };
		this.stepTempo(max(newChorus, 1));
	}

	dropNotes { notes.clear }

	// Time

	joinClock {
		clock = thisThread.clock;
		startBeat = clock.beats - (now * stretch);
	}

	// Like an event's \tempo, \tempo_step moves the clock, and with it all that plays there.
	stepTempo { |newChorus|
		var amount = chime.get(\tempo_step), bpm = 60 / this.beatSeconds;
		var gain = if(amount.isNumber and: { amount.abs <= 60 }) { amount * (newChorus - chorus) } { 0 };
		chorus = newChorus;
		if(gain != 0 and: { clock.isKindOf(TempoClock) }) {
			if(clock.tempo != tempoStepped) { tempoBefore = clock.tempo };
			clock.tempo = (bpm + gain).clip(20, 400) / 60 * stretch;
			tempoStepped = clock.tempo;
		}
	}

	// Unless the tempo has been set since.
	takeTempoBack {
		if(tempoStepped.notNil and: { clock.isRunning } and: { clock.tempo == tempoStepped }) {
			clock.tempo = tempoBefore
		};
		#chorus, tempoStepped = [1, nil];
	}

	nextTick { ^(step + 1) * stepBeats }

	// Thirds of a beat must add up to whole steps.
	onGrid { |beats|
		^if(beats.equalWithPrecision(beats.round(stepBeats), 1e-6)) { beats.round(stepBeats) } { beats }
	}

	beatSeconds { ^(clock.beats2secs(1) - clock.beats2secs(0)) * stretch }

	stepAt { |seconds| ^((clock.secs2beats(seconds) - startBeat) / stretch / stepBeats).round(1e-4) }

	nextWake {
		var wake = min(this.nextTick, end);
		// The first step cannot be fetched ahead, so look for its notes again soon.
		var awaited = step > (lastAnswer + (chime.get(\lookahead) ? 0));
		if(awaited and: { chime.isConnected or: { step == 0 } }) {
			wake = min(wake, now + pollBeats)
		};
		^if(notes.isEmpty) { wake } { notes.first[\due].clip(now, wake) }
	}

	// Requests

	tick { |inevent|
		step = step + 1;
		this.followClock;
		this.sendControls(inevent);
		while { end == inf and: { nextChange < (this.nextTick + this.lookaheadBeats) } } {
			this.readChange(inevent)
		};
		// After a jump of the clock the stream races to catch up: only where it lands is a tick.
		if(now < end and: { Main.elapsedTime - thisThread.seconds < 1 }) { chime.send(\tick, step) }
	}

	lookaheadBeats { ^(chime.get(\lookahead) ? 0) * stepBeats }

	followClock {
		this.ifChanged(\tempo, (60 / this.beatSeconds).round(0.001)) { |bpm|
			chime.prKeep(\tempo, [bpm])
		};
		chime.prFollowBar(clock.tryPerform(\beatsPerBar) ? 4);
	}

	// Controls come from the pairs, or else from the incoming event. Those from a Pdef's `set`
	// wait until the step that is being fetched is on its quant.
	sendControls { |inevent|
		var controls = List.new;
		// In an event, \instrument is the SynthDef.
		([\chart, \meter, \root] ++ Chime.controlNames.reject(_ == \instrument)).do { |key|
			// Every event inherits keys such as \scale, which nobody has set.
			var given = [inevent[key], pdefs[key]].detect { |each|
				each.notNil and: { each !== Event.default[key] }
			};
			var value = latest[key] ? given;
			var wait = if(latest[key].isNil) { pdefs.beatsToQuant(key, given) / stretch } { 0 };
			var isDue = step <= 0 or: { wait < (this.lookaheadBeats + stepBeats - 1e-6) };
			// A control that is no longer given stays, but a scale goes, as from any pattern.
			var counts = value.notNil or: { #[\scale, \root].includes(key) };
			if(isDue and: counts and: { value != sent[key] }) {
				sent[key] = value;
				switch(key,
					\chart, { chime.chart = value },
					\meter, { chime.meter = value },
					{ controls.add(key).add(value) }
				)
			}
		};
		chime.set(*controls.array);
		chime.prHeardLate(inevent[\latency] ?? { (inevent[\server] ? Server.default).latency } ? 0);
	}

	readChange { |inevent|
		var values = changes.next(inevent.copy), beats;
		var isFirst = changesRead == 0;
		changesRead = changesRead + 1;
		if(values.isNil) { end = nextChange; ^this };
		latest = IdentityDictionary.new;
		keys.do { |key| latest[key] = values[key] };
		this.sendControls(inevent);
		this.ifChanged(\chord, latest.removeAt(\chord)) { |chord|
			leadsChords = true;
			chime.prChordAt(nextChange / stepBeats, chord);
		};
		// After an edit in mid-bar, the changes return to the bar lines.
		beats = latest.removeAt(\dur).value ?? { this.barBeats - if(isFirst) { nextChange % this.barBeats } { 0 } };
		if(beats < 0.01 and: { keys.includes(\dur) }) {
			this.finish;
			Error("Pchime: \\dur is the beats until the next change, and cannot be " ++ beats).throw
		};
		upcoming.add(nextChange -> latest);
		nextChange = this.onGrid(nextChange + beats);
	}

	barBeats { ^chime.meter !? { |meter| meter[0] * 4 / (meter[1] ? 4) } ? 4 }

	ifChanged { |key, value, action|
		if(value.notNil and: { value != sent[key] }) { sent[key] = value; action.value(value) }
	}

	// Events

	dueNote {
		while { notes.notEmpty and: { notes.first[\due] <= now } } {
			if((now - notes.first[\due]) * this.beatSeconds <= tooLate) { ^notes.removeAt(0) };
			notes.removeAt(0);
		};
		^nil
	}

	noteEvent { |note, inevent|
		var part = switch(note[\channel], 2, \bass, 3, \comp, 10, \drums, \solo);
		var event = this.baseEvent(part, note[\pitch], note[\velocity], note[\channel], inevent);
		event[\dur] = note[\duration];
		// A late note is dated back, so the audio server's latency can still put it on its beat.
		event[\timingOffset] = (event[\timingOffset] ? 0) + ((note[\due] - now) * stretch);
		^chime.voices.watch(event)
	}

	// A rest has every key that a note has, so that Pkey never runs dry.
	restEvent { |beats, inevent|
		^this.baseEvent(\solo, 60, 0, 1, inevent).put(\dur, Rest(beats))
	}

	baseEvent { |part, pitch, velocity, channel, inevent|
		var event = inevent.copy, given;
		if(part == \solo) { event.putAll(soloKeys) } { event.removeAt(\instrument) };
		given = event.keys;
		(
			instrument: chime.instruments[part], legato: 1, chan: channel - 1,
			amp: ChimeSounds.ampFunction(velocity)
		).keysValuesDo { |key, value| if(given.includes(key).not) { event[key] = value } };
		^event.putAll((midinote: pitch, velocity: velocity, part: part, step: step))
	}
}
