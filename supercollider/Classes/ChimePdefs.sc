// The Pdefs as they were when a stream began. An edited Pdef restarts its pattern just as a Pseq
// starts its next one, and only they can tell the two apart.
ChimePdefs {
	var player, patterns, own, setters;

	*new { ^super.new.init }

	init {
		player = thisThread.threadPlayer;
		patterns = Pdef.all.values.collect { |def| def -> def.pattern };
		own = Pdef.all.detect { |def| [def.player, def.player !? (_.routine)].includes(player) };
		setters = IdentityDictionary.new;
	}

	isInItsPlayer { ^thisThread.threadPlayer === player }

	// A Pdef that is not playing by itself may be playing inside another pattern.
	mayHoldIt { |def| ^def === own or: { def.isPlaying.not } }

	wereEdited {
		^this.isInItsPlayer and: {
			patterns.any { |was| was.key.pattern !== was.value and: { this.mayHoldIt(was.key) } }
		}
	}

	// What the Pdef's `set` gave this key.
	at { |key| ^own !? { own.get(key) } }

	// Until the quant of the Pdef whose `set` gave this value, or with nil took the last one away.
	beatsToQuant { |key, value|
		value !? {
			setters[key] = if(this[key] == value) { own } {
				Pdef.all.detect { |def| def.get(key) == value and: { this.mayHoldIt(def) } }
			}
		};
		^(setters[key] !? (_.quant)) !? { |quant| thisThread.clock.timeToNextBeat(quant) } ? 0
	}
}
