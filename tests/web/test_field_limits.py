import pytest

from grouping.web.field_limits import FIELD_LIMITS, MAX_URLENCODED_BYTES, USUAL_LIMIT

FORMS = ["/move/", "/stats/", "/zone/", "/practice/", "/solve/", "/create/"]


@pytest.mark.parametrize("path", FORMS)
@pytest.mark.parametrize("field", ["unheard-of", "guess", "entry"])
def test_every_form_refuses_a_long_field_without_echoing_it(client, path, field):
    response = client.post(path, {field: '"' * (FIELD_LIMITS.get(field, USUAL_LIMIT) + 200_000)})
    assert response.status_code in (400, 413)
    assert len(response.content) < 200_000


def test_many_values_under_one_name_count_together(client):
    assert "over its limit" in client.post("/stats/", {"zone": ["x" * 600] * 2}).text


def test_a_large_urlencoded_body_is_refused_unread(client):
    body = "code=" + "%22" * (MAX_URLENCODED_BYTES // 3)
    response = client.post("/stats/", body, content_type="application/x-www-form-urlencoded")
    assert response.status_code == 413


def test_a_hosts_own_parameters_are_not_limited(client):
    assert client.get("/classic/", {"campaign": "x" * 2000}).status_code == 200
    assert client.get("/resume/", {"next": "/" + "x" * 5000}).status_code == 400
