# ruff: noqa: RUF012
import datetime

import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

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
                (
                    "day",
                    models.DateField(
                        blank=True,
                        error_messages={
                            "unique": "Another puzzle has this date. Choose a free one."
                        },
                        null=True,
                        unique=True,
                        validators=[
                            django.core.validators.MinValueValidator(datetime.date(1970, 1, 1)),
                            django.core.validators.MaxValueValidator(datetime.date(2149, 6, 5)),
                        ],
                        verbose_name="date",
                    ),
                ),
                ("is_draft", models.BooleanField(default=False, verbose_name="draft")),
                ("title", models.CharField(blank=True, max_length=120, verbose_name="title")),
                ("content", models.JSONField(default=dict, editable=False)),
            ],
            options={
                "verbose_name": "puzzle",
                "verbose_name_plural": "puzzles",
                "ordering": ("-day",),
            },
        ),
    ]
