site_name: Rollbook
