// The notes of a Chime as a pattern of events. The pairs are read as in Pbind, once each \dur.
Pchime : Pattern {
	var <>chime, <>patternpairs;

	*new { |chime ... pairs|
		if(chime.isKindOf(Chime).not and: chime.notNil) {
			Error("Pchime takes a Chime first, as in Pchime(Chime(), \\mode, \\solo)").throw
		};
		if(pairs.size.odd) { Error("Pchime takes a Chime, then pairs of key and value").throw };
		^super.newCopyArgs(chime, pairs)
	}

	storeArgs { ^[chime] ++ patternpairs }

	embedInStream { |inevent|
		var performance = ChimePerformance(chime ?? { Chime.new }, patternpairs);
		var edition = performance.edition;
		var event, cleanup;
		while {
			event = inevent !? { if(performance.edition == edition) { performance.next(inevent) } };
			event.notNil
		} {
			// Pausing a player empties its cleanup, so each resumption needs a new one.
			if(cleanup.isNil or: { cleanup.wasCalled }) {
				cleanup = ChimeCleanup(performance, edition, event)
			};
			inevent = event.yield;
		};
		if(performance.edition == edition) { performance.finish };
		cleanup.value;
		^inevent
	}
}
