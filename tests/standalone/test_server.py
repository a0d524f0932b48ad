import pytest

from grouping.standalone import server


@pytest.mark.parametrize(
    ("headers", "threads", "pauses"),
    [([], 1, 0), ([("Retry-After", "2")], 1, 2), ([("Retry-After", "2")], 0, 0)],
    ids=["an answer", "a refusal", "no thread to spare"],
)
def test_only_a_refusal_is_held_back(monkeypatch, headers, threads, pauses):
    slept, started = [], []
    monkeypatch.setattr(server.time, "sleep", slept.append)
    monkeypatch.setattr(server, "THREADS_FOR_REFUSALS", threads)
    site = server.pausing_refusals(lambda environ, start: start("503", headers) or [b"body"])
    for _ in range(2):
        assert site({}, lambda *arguments: started.append(arguments)) == [b"body"]
    assert (len(slept), started) == (pauses, [("503", headers)] * 2)
