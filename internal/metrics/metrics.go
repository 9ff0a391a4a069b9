// Package metrics counts what the server does, for Prometheus.
package metrics

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// Metrics are one instance's counters, gauges and histograms.
type Metrics struct {
	registry    *prometheus.Registry
	requests    *prometheus.CounterVec
	requestTime *prometheus.HistogramVec
	moves       *prometheus.CounterVec
	streams     prometheus.Gauge
	commitTime  prometheus.Histogram
	commitSize  prometheus.Histogram
	clockOffset prometheus.Gauge
	jobFailures *prometheus.CounterVec
	tickets     prometheus.Gauge
	pairingTime prometheus.Histogram
	results     prometheus.Gauge
}

// seconds run from a quarter of a millisecond to four seconds.
var seconds = prometheus.ExponentialBuckets(0.00025, 2, 15)

// New returns metrics that also report a store's connections.
func New(connections func() (inUse, idle, limit int)) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("digitduel_", registry))

	for i, state := range []string{"in_use", "idle", "limit"} {
		add.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "pool_connections", Help: "Database connections in use, idle and allowed.", ConstLabels: prometheus.Labels{"state": state},
		}, func() float64 {
			inUse, idle, limit := connections()
			return float64([]int{inUse, idle, limit}[i])
		})
	}
	return &Metrics{
		registry: registry,
		requests: add.NewCounterVec(prometheus.CounterOpts{
			Name: "requests_total", Help: "Requests answered, by route pattern.",
		}, []string{"method", "route", "status"}),
		requestTime: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "request_seconds", Help: "Time to answer a request, or to open a stream.", Buckets: seconds,
		}, []string{"method", "route"}),
		moves: add.NewCounterVec(prometheus.CounterOpts{
			Name: "moves_total", Help: "Moves committed, those of bots and the clock too.",
		}, []string{"verdict"}),
		streams: add.NewGauge(prometheus.GaugeOpts{Name: "streams", Help: "Open streams."}),
		commitTime: add.NewHistogram(prometheus.HistogramOpts{
			Name: "commit_seconds", Help: "Time that the database took for a commit.", Buckets: seconds,
		}),
		commitSize: add.NewHistogram(prometheus.HistogramOpts{
			Name: "commit_changes", Help: "Changes that shared a commit.", Buckets: prometheus.ExponentialBuckets(1, 2, 9),
		}),
		clockOffset: add.NewGauge(prometheus.GaugeOpts{
			Name: "clock_offset_seconds", Help: "How far this instance's clock is ahead of the database's.",
		}),
		jobFailures: add.NewCounterVec(prometheus.CounterOpts{
			Name: "job_failures_total", Help: "Passes and items of background jobs that failed or panicked.",
		}, []string{"job"}),
		tickets: add.NewGauge(prometheus.GaugeOpts{Name: "tickets", Help: "Live tickets of users and of active rooms' members, on all instances."}),
		pairingTime: add.NewHistogram(prometheus.HistogramOpts{
			Name: "pairing_seconds", Help: "Time from taking a ticket to its match.", Buckets: prometheus.ExponentialBuckets(0.125, 2, 12),
		}),
		results: add.NewGauge(prometheus.GaugeOpts{Name: "results_waiting", Help: "Results of finished matches that are not yet applied, on all instances."}),
	}
}

// Handler serves the metrics.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

// Request counts an answered request.
func (m *Metrics) Request(method, route string, status int, took time.Duration) {
	m.requests.WithLabelValues(method, route, strconv.Itoa(status)).Inc()
	m.requestTime.WithLabelValues(method, route).Observe(took.Seconds())
}

// StreamOpened counts a stream until the function that it returns is called.
func (m *Metrics) StreamOpened() (closed func()) {
	m.streams.Inc()
	return m.streams.Dec
}

// Commit counts a transaction and the moves in it.
func (m *Metrics) Commit(changes []*game.Change, took time.Duration) {
	m.commitTime.Observe(took.Seconds())
	m.commitSize.Observe(float64(len(changes)))
	for _, change := range changes {
		for _, event := range change.Events {
			if move, ok := event.What.(rules.Move); ok {
				m.moves.WithLabelValues(string(move.Verdict)).Inc()
			}
		}
	}
}

// ClockOffset notes how far this instance's clock is ahead of the database's.
func (m *Metrics) ClockOffset(offset time.Duration) { m.clockOffset.Set(offset.Seconds()) }

// JobFailed counts a failure of background work.
func (m *Metrics) JobFailed(job string) { m.jobFailures.WithLabelValues(job).Inc() }

// TicketsWaiting notes how many tickets are live.
func (m *Metrics) TicketsWaiting(n int) { m.tickets.Set(float64(n)) }

// Paired notes how long a ticket waited for its match.
func (m *Metrics) Paired(waited time.Duration) { m.pairingTime.Observe(waited.Seconds()) }

// ResultsWaiting notes how many results are not yet applied.
func (m *Metrics) ResultsWaiting(n int) { m.results.Set(float64(n)) }
