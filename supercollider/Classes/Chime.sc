// One player on a chime-osc server: the connection, its settings and what it hears.
Chime {
	classvar <>defaultAddr, <controlNames, all;

	var <name, <addr, <isConnected = false, <model, <instruments;
	var <step, <bar, <beat, <turn, <currentChord, <section, <chorus, <writtenChord, <>onTock;
	var <performance, <voices;
	var settings, modelToLoad, modelIsLoaded = false, run, justSent = false;
	var prefix, responders, heartbeat, missedPings = 0, keys, audioLatency, clockBar = 4;
	var scale, root = 0;

	*initClass {
		Class.initClassTree(NetAddr);
		defaultAddr = NetAddr("127.0.0.1", 9400);
		all = Dictionary.new;
		controlNames = #[
			// generated: symbols
			\mode, \bars, \first, \lookahead, \origin, \swing, \feel, \grid, \temperature,
			\density, \energy, \outside, \imitation, \low, \high, \style, \scale,
			\chart_transpose, \input_transpose, \input_latency, \learn, \band, \groove, \bass,
			\comping, \drums, \routine, \chart_loop, \key_step, \tempo_step, \instrument, \seed
			// end of generated
		];
	}

	// Like Pdef, one name is one object, so a block of code can be evaluated again.
	*new { |name, addr|
		var key;
		addr = addr ? defaultAddr;
		name = name !? (_.asSymbol);
		key = [name, addr.ip, addr.port];
		^all[key] ?? { all[key] = super.newCopyArgs(name, addr).prInit; all[key] }
	}

	// Settings

	set { |... pairs|
		if(pairs.size.odd) { Error("Chime: set takes pairs, as in set(\\mode, \\solo)").throw };
		// Both are taken first, so that a new scale is never sent with the old root.
		pairs.pairsDo { |control, value|
			switch(control.asSymbol, \scale, { scale = value }, \root, { root = value ? 0 })
		};
		pairs.pairsDo { |control, value|
			var atoms;
			if(#[\scale, \root].includes(control.asSymbol)) { control = \scale; value = this.prScale };
			atoms = this.prAtoms(if(value.isKindOf(Boolean)) { value.binaryValue } { value ? \default });
			if(atoms.isNil) { this.prRefuse(value, "a value for " ++ control) } {
				this.prKeep("set/" ++ control, atoms)
			}
		}
	}

	get { |control|
		^this.prKept("set/" ++ control) !? { |atoms| if(atoms != [\default]) { atoms.unbubble } }
	}

	chart { ^this.prKept(\chart) !? (_.first) }

	chart_ { |text| this.prKeep(\chart, [text.asString]) }

	meter { ^this.prKept(\meter) }

	meter_ { |meter| this.prMeterArgs(meter) !? { |args| this.prKeep(\meter, args) } }

	chord_ { |chord| this.prChordArgs(chord) !? { |args| this.prKeep(\chord, args) } }

	postControls { this.send(\get) }

	// What the player hears

	noteOn { |pitch, velocity = 80| this.send(\note, pitch, velocity) }

	noteOff { |pitch| this.send(\note, pitch, 0) }

	note { |pitch, velocity = 80, beats = 0.5| this.send(\note, pitch, velocity, beats) }

	hear { |pattern|
		^pattern.collect { |event|
			event = event.asEvent.copy;
			event[\callback] = event[\callback].addFunc { |played| this.prHear(played) };
			event
		}
	}

	keyboard { |instrument = \chimeKeys, split, chan, srcID|
		keys.free;
		keys = ChimeKeyboard(this, instrument, split, chan, srcID);
	}

	freeKeyboard { keys.free; keys = nil }

	reward { |verdict = 1| this.send(\reward, verdict) }

	// Models

	load { |modelName|
		modelToLoad = modelName;
		modelIsLoaded = false;
		this.send(\load, modelName);
	}

	save { |modelName| this.send(\save, modelName) }

	forget { this.send(\forget) }

	// Ending

	end { this.send(\end) }

	stop { performance !? (_.finish) }

	panic { this.prHush; this.send(\panic) }

	free {
		this.stop;
		this.freeKeyboard;
		this.send(\close);
		heartbeat.stop;
		responders.do(_.free);
		CmdPeriod.remove(this);
		all.removeAt(all.findKeyForValue(this));
		isConnected = false;
	}

	send { |word ... args| addr.sendMsg(prefix ++ word, *args) }

	printOn { |stream|
		stream << "Chime(" << (name !? { "'%', ".format(name) } ? "") << this.prWhere << ", "
		<< if(isConnected, "connected", "not connected") << ")"
	}

	doOnCmdPeriod { performance !? (_.pause); voices.releaseAll }

	// The rest is private.

	prInit {
		prefix = "/chime/" ++ (name !? { name ++ "/" } ? "");
		settings = List.new;
		voices = ChimeVoices.new;
		instruments = (solo: \chimeSolo, bass: \chimeBass, comp: \chimeKeys, drums: \chimeDrum);
		responders = [
			play: { |... note| performance !? (_.receive(*note)) },
			tock: { |... tock| this.prTock(*tock) },
			hush: { this.prHush },
			pong: { |version, modelName| model = modelName; this.prAlive },
			state: { |control, value| "%: %".format(control, value).postln },
			done: { |action, modelName| this.prDone(action, modelName) },
			remark: { |text| "Chime: %".format(text).postln },
			error: { |text| "Chime: %".format(text).warn; this.changed(\error, text) }
		].clump(2).collect { |pair|
			OSCFunc({ |msg| pair[1].valueArray(msg.drop(1)) }, prefix ++ pair[0], addr).fix
		};
		// The server cannot answer under a name that it refuses.
		name !? {
			responders = responders.add(OSCFunc({ |msg|
				if(isConnected.not and: { msg[1].asString.contains(name.asString) }) {
					"Chime: the server refuses the name %; choose another".format(name).warn;
					this.free;
				}
			}, '/chime/error', addr).fix)
		};
		heartbeat = SkipJack({ this.prPing }, 1, name: prefix, clock: SystemClock);
		CmdPeriod.add(this);
		this.prPing;
	}

	prWhere { ^"%:%".format(addr.ip, addr.port) }

	prPing {
		if(missedPings == 2) {
			isConnected = false;
			"Chime: no answer from %. In a terminal, run: chime-osc serve --port %"
			.format(this.prWhere, addr.port).warn;
			this.changed(\connected, false);
		};
		missedPings = missedPings + 1;
		this.send(\ping);
	}

	prAlive {
		missedPings = 0;
		if(isConnected.not) {
			isConnected = true;
			"Chime: connected to %".format(this.prWhere).postln;
			this.changed(\connected, true);
		}
	}

	prDone { |action, modelName|
		if(action == \load) { modelIsLoaded = true; model = modelName };
		"Chime: % % done".format(action, modelName).postln;
		this.changed(\done, action, modelName);
	}

	prTock { |argStep, argBar, argBeat, argTurn, chord, argRun, argSection, argChorus, written|
		// An answer to the very first tick proves that the settings sent with it arrived.
		var hasSettings = justSent and: { argStep == 0 };
		if(argRun != run) {
			if(run.notNil) { modelIsLoaded = false };
			if(hasSettings) {
				if(run.notNil) { this.prSendModel }
			} {
				// These notes were chosen without the chart.
				performance !? (_.dropNotes);
				this.prSendSettings;
			};
			run = argRun;
		};
		justSent = false;
		#step, bar, beat, turn, currentChord = [argStep, argBar, argBeat, argTurn, chord];
		#section, chorus, writtenChord = [argSection, argChorus, written];
		this.prAlive;
		performance !? (_.answered(step, section == \over, chorus ? 1));
		onTock.value(this);
	}

	prHush { performance !? (_.dropNotes); voices.releaseAll }

	// Settings are kept in the order given, as a meter overrides a chart's only if it comes later.
	prKeep { |word, args, key|
		key = (key ? word).asSymbol;
		settings.removeAllSuchThat { |each| each[0] == key };
		settings.add([key, word, args]);
		this.send(word, *args);
	}

	prKept { |key| ^settings.detect { |each| each[0] == key.asSymbol } !? (_.last) }

	prSendSettings {
		this.prSendModel;
		settings.do { |each| this.send(each[1], *each[2]) };
	}

	prSendModel {
		if(modelToLoad.notNil and: modelIsLoaded.not) { this.send(\load, modelToLoad) }
	}

	// OSC leaves out an object that it cannot carry, which would change what a message means.
	prAtoms { |value|
		var atoms = if(value.isSequenceableCollection and: value.isString.not) { value } { [value] };
		var canTravel = { |atom| atom.isKindOf(SimpleNumber) or: atom.isString or: atom.isKindOf(Symbol) };
		^if(atoms.notEmpty and: { atoms.every(canTravel) }) { atoms.as(Array) }
	}

	prRefuse { |value, wanted|
		var text = "% is not %".format(value.cs.keep(60), wanted);
		"Chime: %".format(text).warn;
		this.changed(\error, text);
		^nil
	}

	// As in any pattern: semitones above the root, and a root alone is that of the major scale.
	prScale {
		var steps = scale ?? { if(root != 0) { Scale.major } };
		if(steps.isKindOf(Symbol)) { steps = Scale.all.at(steps) ? steps };
		if(steps.isKindOf(Scale)) { steps = steps.semitones };
		if(root.isNumber.not) { ^[root, steps] };
		^case
		{ steps.isNil or: { #["none", "default"].includesEqual(steps.asString) } } { nil }
		{ steps.isSequenceableCollection and: { steps.every(_.isNumber) } } {
			(steps.as(Array) + root).round.asInteger % 12
		}
		{ root != 0 } { [root.round.asInteger, steps] }
		{ steps }
	}

	prChordArgs { |chord|
		if(chord.isNil or: { chord === \chart }) { ^[] };
		if(chord.isKindOf(Rest) or: { chord === \rest }) { ^[\NC] };
		^this.prAtoms(chord) ?? {
			this.prRefuse(chord, "a chord; use a name such as \"Dm7\", MIDI notes, or nil for the chart")
		}
	}

	// 7/8 without quotes is a number, in which 6/8 and 3/4 are the same.
	prMeterArgs { |meter|
		var text = (this.prAtoms(meter) ? []).join("/").replace(" ", "");
		^if("^[1-9][0-9]?(\\.0)?(/(1|2|4|8|16)(\\.0)?)?$".matchRegexp(text)) {
			text.split.collect(_.asInteger)
		} {
			this.prRefuse(meter, "a meter; write it like \"7/8\" or [7, 8]")
		}
	}

	prChordAt { |atStep, chord|
		this.prChordArgs(chord) !? { |args| this.prKeep('chord/at', [atStep] ++ args, \chord) }
	}

	// A player has one clock, so the newest pattern takes over from the one before.
	prBegin { |newPerformance, fromTheTop|
		this.stop;
		performance = newPerformance;
		if(fromTheTop) {
			this.prSendSettings;
			this.send(\start);
			justSent = true;
		}
	}

	// You play along with what you hear, which is the audio server's latency behind the clock.
	prHeardLate { |seconds|
		var ms = (seconds * 1000).round.min(2000);
		if(this.get(\input_latency) == audioLatency and: { ms != audioLatency }) {
			audioLatency = ms;
			this.set(\input_latency, ms);
		}
	}

	// A clock left in four says nothing, so that a chart's own meter stands.
	prFollowBar { |beats|
		var unit = #[4, 8].detect { |each| (beats * each / 4).frac == 0 } ? 16;
		if(beats != clockBar) {
			clockBar = beats;
			this.meter = [(beats * unit / 4).round.asInteger, unit];
		}
	}

	prEnd {
		performance = nil;
		voices.releaseAll;
		this.send(\stop);
	}

	prHear { |event|
		// The server takes input_latency off every note, but a pattern's are on time.
		var lag = (this.get(\input_latency) ? 0) / 1000;
		if(event.isRest or: { #[\bass, \comp, \drums].includes(event[\part]) }) { ^this };
		event.use {
			var velocity = if(event.keys.includes(\velocity)) { ~velocity } {
				ChimeSounds.velocity(~amp.value)
			};
			[~freq.value.cpsmidi.round, velocity, ~sustain.value, ~timingOffset].flop.do { |note|
				var onset = thisThread.clock.beats2secs(thisThread.clock.beats + note[3]);
				var args = [note[0].asInteger, note[1].round.asInteger.clip(1, 127), note[2]];
				if(performance.isNil) { this.send(\note, *args) } {
					this.send('note/at', performance.stepAt(onset + lag), *args)
				}
			}
		}
	}
}
