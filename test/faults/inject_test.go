package faults

import (
	"runtime"
	"time"

	"digitduel/test/testkit"
)

// inject causes a fault once every instance is seen to serve moves, so that however slow
// the machine, each fault meets traffic and the servers have recovered from the last.
func (r *faultRun) inject(kind string, fault func()) {
	r.awaitPlay()
	// Wait a random time, or the fault would always fall between two commits.
	time.Sleep(time.Duration(r.rand.IntN(50)) * time.Millisecond)
	fault()
	r.faults[kind]++
}

// killInSeries leaves an instance only the time to serve some moves between kills. Left
// for longer, each new process would spend the run's time on building the solver's tables.
func (r *faultRun) killInSeries(instance int) {
	for range r.size.kills {
		r.kill(instance)
	}
}

// kill ends instances with SIGKILL, and starts them again.
func (r *faultRun) kill(instances ...int) {
	kind := "an instance killed"
	if len(instances) > 1 {
		kind = "both instances killed"
	}
	r.inject(kind, func() {
		r.awaitRequestAt(instances[0])
		r.restart(instances...)
	})
}

// awaitRequestAt keeps a kill from falling between the requests of a small crowd. It does not
// sleep between looks, since a request is soon over.
func (r *faultRun) awaitRequestAt(instance int) {
	r.await("a request is under way", func() bool {
		for began := time.Now(); time.Since(began) < 5*time.Millisecond; runtime.Gosched() {
			if r.crowd.Instances[instance].UnderWay.Load() > 0 {
				return true
			}
		}
		return false
	})
}

func (r *faultRun) restart(instances ...int) {
	for _, i := range instances {
		r.servers[i].Kill()
	}
	for _, i := range instances {
		r.servers[i].Start()
	}
}

// loseAnswer cuts an instance's connection when Postgres answers a commit that has moves.
func (r *faultRun) loseAnswer(p *proxy) {
	r.inject("a commit's answer lost", func() {
		p.loseAnswerTo(`"verdict"`)
		r.await("a move is committed", func() bool { return p.doomed.Load() == nil })
	})
}

// mute silences an instance's connections to Postgres, which it must replace by itself.
func (r *faultRun) mute(instance int, p *proxy) {
	r.inject("an instance's connections muted", func() {
		served := r.crowd.Instances[instance]
		failures := served.Failures.Load()
		p.mute()
		// It may replace them before any request runs out of time. More moves than can have been under way show that.
		moves := served.Moves.Load() + int64(r.size.crowd.Fast) + 100
		r.await("a request fails, or moves go on", func() bool { return served.Failures.Load() > failures || served.Moves.Load() > moves })
	})
}

// freeze stops Postgres until requests have run out of time. Their commits are made afterwards.
func (r *faultRun) freeze(cluster *testkit.Cluster) {
	r.inject("Postgres frozen", func() {
		thaw := cluster.Freeze(r.t)
		defer thaw()
		r.awaitFailureSince(r.crowd.Failures())
	})
}

// crash stops Postgres in immediate mode until a client has noticed. The instances given
// are killed while they recover.
func (r *faultRun) crash(cluster *testkit.Cluster, instances ...int) {
	kind := "Postgres crashed"
	if len(instances) > 0 {
		kind += ", then an instance killed"
	}
	r.inject(kind, func() {
		before := r.crowd.Failures()
		must(r.t, cluster.Crash())
		r.awaitFailureSince(before)
		must(r.t, cluster.Start())
		r.restart(instances...)
	})
}

func (r *faultRun) awaitFailureSince(before int) {
	r.await("a client notices the fault", func() bool { return r.crowd.Failures() > before })
}
