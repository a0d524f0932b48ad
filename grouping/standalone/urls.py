from django.urls import include, path

from grouping.standalone import errors

urlpatterns = [path("", include("grouping.urls"))]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
