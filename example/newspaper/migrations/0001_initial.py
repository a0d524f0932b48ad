import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="ScheduledPuzzle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField(unique=True, verbose_name="erscheint am")),
                ("title", models.CharField(max_length=120, verbose_name="Titel")),
                (
                    "text",
                    models.TextField(
                        help_text="Eine Gruppe pro Zeile, die leichteste zuerst. Bäume: Eiche, Buche, Linde, Ulme",
                        max_length=2000,
                        verbose_name="Gruppen",
                    ),
                ),
            ],
            options={
                "verbose_name": "Rätsel",
                "verbose_name_plural": "Rätsel",
                "ordering": ("day",),
            },
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("points", models.PositiveIntegerField()),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="newspaper.scheduledpuzzle"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("member", "puzzle"), name="one_result")
                ],
            },
        ),
    ]
