import pytest

from grouping.web.field_limits import FIELD_LIMITS, MAX_URLENCODED_BYTES, USUAL_LIMIT
from grouping.web.guards import heavy_work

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


def multipart(client, path, value, charset="utf-8", name='name="words"'):
    body = f"--x\r\nContent-Disposition: form-data; {name}\r\n\r\n".encode() + value + b"\r\n--x--"
    return client.generic("POST", path, body, f"multipart/form-data; boundary=x; charset={charset}")


@pytest.mark.parametrize("path", FORMS)
@pytest.mark.parametrize("charset", ["utf-7", "unicode_escape", "punycode", "hex", "idna"])
def test_a_form_in_an_odd_codec_is_refused_by_name(client, path, charset):
    response = multipart(client, path, rb"+2AA- \ud800", charset)
    assert (response.status_code, "UTF-8" in response.text) == (400, True)


@pytest.mark.parametrize("charset", ["utf-7", "hex", "idna", "unheard-of"])
@pytest.mark.parametrize("name", ["name*=%s''%%2B2AA-", "name=picture; filename*=%s''%%2B2AA-"])
def test_a_part_named_in_an_odd_codec_is_no_server_error(client, name, charset):
    for path in FORMS:
        assert multipart(client, path, b"OAK", name=name % charset).status_code < 500
    with heavy_work():
        assert multipart(client, "/practice/", b"OAK", name=name % charset).status_code != 500


def test_a_form_in_latin_1_is_read(client):
    assert "CAFÉ" in multipart(client, "/solve/", "CAFÉ".encode("latin-1"), "ISO-8859-1").text
