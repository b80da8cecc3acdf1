# ./update makes the template, because xgettext before 0.24 cannot read Rust.
i18n.gettext('feria')
