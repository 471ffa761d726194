// Tells a performance that its stream was stopped or cut off. Pausing spends an ordinary cleanup;
// this one lasts, so that a Pdef that was edited meanwhile can still call it when it resumes.
ChimeCleanup {
	var performance, edition, <wasCalled = false, <didEvaluate = false;

	*new { |performance, edition, event|
		var cleanup = super.newCopyArgs(performance, edition);
		event[\addToCleanup] = event[\addToCleanup].add(cleanup);
		^cleanup
	}

	value {
		if(didEvaluate) { ^this };
		wasCalled = true;
		didEvaluate = performance.isInItsPlayer;
		performance.release(edition);
	}
}
