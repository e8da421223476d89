"""The Prometheus metrics of one server."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Info, ProcessCollector, generate_latest

from ultra_lightdefect.schemas.frame_record import FrameRecord
from ultra_lightdefect.service.station import InspectionStation

_LATENCY_BUCKETS_SECONDS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5)


class Metrics:
    """Counters start at 0 with each process, as Prometheus expects."""

    def __init__(self) -> None:
        registry = CollectorRegistry()
        self._registry = registry
        ProcessCollector(registry=registry)
        self._frames = Counter("lightdefect_frames", "Frames by verdict.", ["verdict"], registry=registry)
        self._defects = Counter("lightdefect_defects", "Defects by class.", ["class"], registry=registry)
        self._refusals = Counter(
            "lightdefect_refused_requests", "Inspection requests that got no record.", ["status"], registry=registry
        )
        self._latency = Histogram(
            "lightdefect_inspection_seconds",
            "From a complete request to its stored record.",
            buckets=_LATENCY_BUCKETS_SECONDS,
            registry=registry,
        )
        self._pending = Gauge("lightdefect_pending_requests", "Open inspection requests.", registry=registry)
        self._stored = Gauge("lightdefect_stored_bytes", "In labels/, under the size cap.", registry=registry)
        self._drift = Gauge(
            "lightdefect_frame_statistic", "Median over the latest frames.", ["name"], registry=registry
        )
        self._model = Info("lightdefect_model", "The current model.", registry=registry)
        self._frames_by_verdict = {verdict: self._frames.labels(verdict) for verdict in ("pass", "fail", "error")}

    def count_record(self, record: FrameRecord, seconds: float) -> None:
        self._frames_by_verdict[record.verdict].inc()
        self._latency.observe(seconds)
        for defect in record.defects:
            self._defects.labels(defect.class_name).inc()

    def count_refusal(self, status_code: int) -> None:
        self._refusals.labels(status_code).inc()

    def render_text(self, station: InspectionStation, pending_count: int) -> bytes:
        """Return the Prometheus text format."""
        status = station.get_status()
        self._pending.set(pending_count)
        self._stored.set(station.labels.size_bytes)
        self._model.info({key: str(status["model"][key]) for key in ("name", "sha256", "threshold")})
        self._drift.clear()
        for entry in status["drift"]:
            self._drift.labels(entry["name"]).set(entry["value"])
        return generate_latest(self._registry)
