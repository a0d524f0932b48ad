from django.urls import include, path

from grouping.standalone import error_pages

urlpatterns = [path("", include("grouping.urls"))]

handler400 = error_pages.bad_request
handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = error_pages.server_error
