/* Written by scripts/generate_perfetto_types.py, from the descriptors in perfetto 0.60.0.
 * Those are Copyright The Android Open Source Project, under the Apache License 2.0: see
 * licenses/perfetto.txt. */
// clang-format off
// NOLINTBEGIN
static const struct perfetto_field fields_3[] = {{"ip", 1, PERFETTO_ADDRESS}, {"buf", 2, PERFETTO_STRING}};
static const struct perfetto_field fields_4[] = {{"prev_comm", 1, PERFETTO_STRING}, {"prev_pid", 2, PERFETTO_INT32}, {"prev_prio", 3, PERFETTO_INT32}, {"prev_state", 4, PERFETTO_INT64}, {"next_comm", 5, PERFETTO_STRING}, {"next_pid", 6, PERFETTO_INT32}, {"next_prio", 7, PERFETTO_INT32}};
static const struct perfetto_field fields_11[] = {{"state", 1, PERFETTO_UINT32}, {"cpu_id", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_12[] = {{"min_freq", 1, PERFETTO_UINT32}, {"max_freq", 2, PERFETTO_UINT32}, {"cpu_id", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_13[] = {{"state", 1, PERFETTO_UINT32}, {"cpu_id", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_14[] = {{"name", 1, PERFETTO_STRING}, {"state", 2, PERFETTO_UINT64}, {"cpu_id", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_15[] = {{"name", 1, PERFETTO_STRING}, {"state", 2, PERFETTO_UINT64}, {"cpu_id", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_16[] = {{"name", 1, PERFETTO_STRING}, {"state", 2, PERFETTO_UINT64}, {"cpu_id", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_17[] = {{"comm", 1, PERFETTO_STRING}, {"pid", 2, PERFETTO_INT32}, {"prio", 3, PERFETTO_INT32}, {"success", 4, PERFETTO_INT32}, {"target_cpu", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_18[] = {{"pid", 1, PERFETTO_INT32}, {"caller", 2, PERFETTO_SYMBOL}, {"io_wait", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_19[] = {{"affected_cpu", 1, PERFETTO_INT32}, {"error", 2, PERFETTO_INT32}, {"status", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_20[] = {{"comm", 1, PERFETTO_STRING}, {"pid", 2, PERFETTO_INT32}, {"prio", 3, PERFETTO_INT32}, {"success", 4, PERFETTO_INT32}, {"target_cpu", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_21[] = {{"reason", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_22[] = {{"reason", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_23[] = {{"target_cpus", 1, PERFETTO_UINT32}, {"reason", 2, PERFETTO_STRING}};
static const struct perfetto_field fields_24[] = {{"vec", 1, PERFETTO_UINT32}};
static const struct perfetto_field fields_25[] = {{"vec", 1, PERFETTO_UINT32}};
static const struct perfetto_field fields_26[] = {{"vec", 1, PERFETTO_UINT32}};
static const struct perfetto_field fields_27[] = {{"adapter_nr", 1, PERFETTO_INT32}, {"msg_nr", 2, PERFETTO_UINT32}, {"addr", 3, PERFETTO_UINT32}, {"flags", 4, PERFETTO_UINT32}, {"len", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_28[] = {{"adapter_nr", 1, PERFETTO_INT32}, {"msg_nr", 2, PERFETTO_UINT32}, {"addr", 3, PERFETTO_UINT32}, {"flags", 4, PERFETTO_UINT32}, {"len", 5, PERFETTO_UINT32}, {"buf", 7, PERFETTO_BYTES}};
static const struct perfetto_field fields_29[] = {{"adapter_nr", 1, PERFETTO_INT32}, {"nr_msgs", 2, PERFETTO_UINT32}, {"ret", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_30[] = {{"adapter_nr", 1, PERFETTO_INT32}, {"msg_nr", 2, PERFETTO_UINT32}, {"addr", 3, PERFETTO_UINT32}, {"flags", 4, PERFETTO_UINT32}, {"len", 5, PERFETTO_UINT32}, {"buf", 7, PERFETTO_BYTES}};
static const struct perfetto_field fields_31[] = {{"adapter_nr", 1, PERFETTO_INT32}, {"flags", 2, PERFETTO_UINT32}, {"addr", 3, PERFETTO_UINT32}, {"command", 4, PERFETTO_UINT32}, {"protocol", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_32[] = {{"adapter_nr", 1, PERFETTO_INT32}, {"addr", 2, PERFETTO_UINT32}, {"flags", 3, PERFETTO_UINT32}, {"command", 4, PERFETTO_UINT32}, {"len", 5, PERFETTO_UINT32}, {"protocol", 6, PERFETTO_UINT32}};
static const struct perfetto_field fields_33[] = {{"adapter_nr", 1, PERFETTO_INT32}, {"addr", 2, PERFETTO_UINT32}, {"flags", 3, PERFETTO_UINT32}, {"read_write", 4, PERFETTO_UINT32}, {"command", 5, PERFETTO_UINT32}, {"res", 6, PERFETTO_INT32}, {"protocol", 7, PERFETTO_UINT32}};
static const struct perfetto_field fields_34[] = {{"adapter_nr", 1, PERFETTO_INT32}, {"addr", 2, PERFETTO_UINT32}, {"flags", 3, PERFETTO_UINT32}, {"command", 4, PERFETTO_UINT32}, {"len", 5, PERFETTO_UINT32}, {"protocol", 6, PERFETTO_UINT32}};
static const struct perfetto_field fields_35[] = {{"comm", 1, PERFETTO_STRING}, {"pid", 2, PERFETTO_INT32}, {"pagecache_size", 3, PERFETTO_INT64}, {"pagecache_limit", 4, PERFETTO_INT64}, {"free", 5, PERFETTO_INT64}};
static const struct perfetto_field fields_36[] = {{"irq", 1, PERFETTO_INT32}, {"name", 2, PERFETTO_STRING}, {"handler", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_37[] = {{"irq", 1, PERFETTO_INT32}, {"ret", 2, PERFETTO_INT32}};
static const struct perfetto_field fields_38[] = {{"timeline", 1, PERFETTO_STRING}, {"value", 2, PERFETTO_STRING}};
static const struct perfetto_field fields_39[] = {{"name", 1, PERFETTO_STRING}, {"value", 2, PERFETTO_STRING}};
static const struct perfetto_field fields_40[] = {{"name", 1, PERFETTO_STRING}, {"status", 2, PERFETTO_INT32}, {"begin", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_41[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pos", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_UINT32}, {"flags", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_42[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pos", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_UINT32}, {"copied", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_43[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"parent", 3, PERFETTO_UINT64}, {"datasync", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_44[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"ret", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_45[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"bytes", 4, PERFETTO_UINT32}, {"rwbs", 5, PERFETTO_STRING}, {"comm", 6, PERFETTO_STRING}, {"cmd", 7, PERFETTO_STRING}};
static const struct perfetto_field fields_46[] = {{"order", 1, PERFETTO_INT32}, {"may_writepage", 2, PERFETTO_INT32}, {"gfp_flags", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_47[] = {{"nr_reclaimed", 1, PERFETTO_UINT64}};
static const struct perfetto_field fields_48[] = {{"nid", 1, PERFETTO_INT32}, {"order", 2, PERFETTO_INT32}, {"zid", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_49[] = {{"nid", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_50[] = {{"debug_id", 1, PERFETTO_INT32}, {"target_node", 2, PERFETTO_INT32}, {"to_proc", 3, PERFETTO_INT32}, {"to_thread", 4, PERFETTO_INT32}, {"reply", 5, PERFETTO_INT32}, {"code", 6, PERFETTO_UINT32}, {"flags", 7, PERFETTO_UINT32}};
static const struct perfetto_field fields_51[] = {{"debug_id", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_52[] = {{"proc", 1, PERFETTO_INT32}, {"thread", 2, PERFETTO_INT32}, {"old_prio", 3, PERFETTO_UINT32}, {"new_prio", 4, PERFETTO_UINT32}, {"desired_prio", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_53[] = {{"tag", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_54[] = {{"tag", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_55[] = {{"tag", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_56[] = {{"work", 1, PERFETTO_ADDRESS}, {"function", 2, PERFETTO_SYMBOL}};
static const struct perfetto_field fields_57[] = {{"work", 1, PERFETTO_ADDRESS}, {"function", 2, PERFETTO_SYMBOL}};
static const struct perfetto_field fields_58[] = {{"work", 1, PERFETTO_ADDRESS}, {"function", 2, PERFETTO_SYMBOL}};
static const struct perfetto_field fields_59[] = {{"work", 1, PERFETTO_ADDRESS}, {"function", 2, PERFETTO_SYMBOL}, {"req_cpu", 4, PERFETTO_INT32}, {"cpu", 5, PERFETTO_INT32}, {"workqueue", 6, PERFETTO_STRING}};
static const struct perfetto_field fields_60[] = {{"name", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_61[] = {{"name", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_62[] = {{"name", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_63[] = {{"name", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_64[] = {{"name", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_65[] = {{"name", 1, PERFETTO_STRING}, {"min", 2, PERFETTO_INT32}, {"max", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_66[] = {{"name", 1, PERFETTO_STRING}, {"val", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_67[] = {{"dst_root", 1, PERFETTO_INT32}, {"dst_id", 2, PERFETTO_INT32}, {"pid", 3, PERFETTO_INT32}, {"comm", 4, PERFETTO_STRING}, {"cname", 5, PERFETTO_STRING}, {"dst_level", 6, PERFETTO_INT32}, {"dst_path", 7, PERFETTO_STRING}};
static const struct perfetto_field fields_68[] = {{"root", 1, PERFETTO_INT32}, {"id", 2, PERFETTO_INT32}, {"cname", 3, PERFETTO_STRING}, {"level", 4, PERFETTO_INT32}, {"path", 5, PERFETTO_STRING}};
static const struct perfetto_field fields_69[] = {{"root", 1, PERFETTO_INT32}, {"ss_mask", 2, PERFETTO_UINT32}, {"name", 3, PERFETTO_STRING}};
static const struct perfetto_field fields_70[] = {{"root", 1, PERFETTO_INT32}, {"id", 2, PERFETTO_INT32}, {"cname", 3, PERFETTO_STRING}, {"level", 4, PERFETTO_INT32}, {"path", 5, PERFETTO_STRING}};
static const struct perfetto_field fields_71[] = {{"dst_root", 1, PERFETTO_INT32}, {"dst_id", 2, PERFETTO_INT32}, {"pid", 3, PERFETTO_INT32}, {"comm", 4, PERFETTO_STRING}, {"cname", 5, PERFETTO_STRING}, {"dst_level", 6, PERFETTO_INT32}, {"dst_path", 7, PERFETTO_STRING}};
static const struct perfetto_field fields_72[] = {{"root", 1, PERFETTO_INT32}, {"ss_mask", 2, PERFETTO_UINT32}, {"name", 3, PERFETTO_STRING}};
static const struct perfetto_field fields_73[] = {{"root", 1, PERFETTO_INT32}, {"id", 2, PERFETTO_INT32}, {"cname", 3, PERFETTO_STRING}, {"level", 4, PERFETTO_INT32}, {"path", 5, PERFETTO_STRING}};
static const struct perfetto_field fields_74[] = {{"root", 1, PERFETTO_INT32}, {"id", 2, PERFETTO_INT32}, {"cname", 3, PERFETTO_STRING}, {"level", 4, PERFETTO_INT32}, {"path", 5, PERFETTO_STRING}};
static const struct perfetto_field fields_75[] = {{"root", 1, PERFETTO_INT32}, {"ss_mask", 2, PERFETTO_UINT32}, {"name", 3, PERFETTO_STRING}};
static const struct perfetto_field fields_76[] = {{"ctl_num", 1, PERFETTO_UINT32}, {"kickoff_cnt", 2, PERFETTO_INT32}};
static const struct perfetto_field fields_77[] = {{"num", 1, PERFETTO_UINT32}, {"play_cnt", 2, PERFETTO_UINT32}, {"clk_rate", 3, PERFETTO_UINT32}, {"bandwidth", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_78[] = {{"pnum", 1, PERFETTO_UINT32}, {"xin_id", 2, PERFETTO_UINT32}, {"rd_lim", 3, PERFETTO_UINT32}, {"is_vbif_rt", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_79[] = {{"num", 1, PERFETTO_UINT32}, {"play_cnt", 2, PERFETTO_UINT32}, {"mixer", 3, PERFETTO_UINT32}, {"stage", 4, PERFETTO_UINT32}, {"flags", 5, PERFETTO_UINT32}, {"format", 6, PERFETTO_UINT32}, {"img_w", 7, PERFETTO_UINT32}, {"img_h", 8, PERFETTO_UINT32}, {"src_x", 9, PERFETTO_UINT32}, {"src_y", 10, PERFETTO_UINT32}, {"src_w", 11, PERFETTO_UINT32}, {"src_h", 12, PERFETTO_UINT32}, {"dst_x", 13, PERFETTO_UINT32}, {"dst_y", 14, PERFETTO_UINT32}, {"dst_w", 15, PERFETTO_UINT32}, {"dst_h", 16, PERFETTO_UINT32}};
static const struct perfetto_field fields_80[] = {{"pid", 1, PERFETTO_INT32}, {"trace_name", 2, PERFETTO_STRING}, {"trace_begin", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_81[] = {{"ctl_num", 1, PERFETTO_UINT32}, {"intf_num", 2, PERFETTO_UINT32}, {"pp_num", 3, PERFETTO_UINT32}, {"koff_cnt", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_82[] = {{"new_ab", 1, PERFETTO_UINT64}, {"new_ib", 2, PERFETTO_UINT64}, {"new_wb", 3, PERFETTO_UINT64}, {"old_ab", 4, PERFETTO_UINT64}, {"old_ib", 5, PERFETTO_UINT64}, {"old_wb", 6, PERFETTO_UINT64}, {"params_changed", 7, PERFETTO_UINT32}, {"update_bw", 8, PERFETTO_UINT32}};
static const struct perfetto_field fields_83[] = {{"pnum", 1, PERFETTO_UINT32}, {"fmt", 2, PERFETTO_UINT32}, {"mode", 3, PERFETTO_UINT32}, {"panic_lut", 4, PERFETTO_UINT32}, {"robust_lut", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_84[] = {{"num", 1, PERFETTO_UINT32}, {"play_cnt", 2, PERFETTO_UINT32}, {"mixer", 3, PERFETTO_UINT32}, {"stage", 4, PERFETTO_UINT32}, {"flags", 5, PERFETTO_UINT32}, {"format", 6, PERFETTO_UINT32}, {"img_w", 7, PERFETTO_UINT32}, {"img_h", 8, PERFETTO_UINT32}, {"src_x", 9, PERFETTO_UINT32}, {"src_y", 10, PERFETTO_UINT32}, {"src_w", 11, PERFETTO_UINT32}, {"src_h", 12, PERFETTO_UINT32}, {"dst_x", 13, PERFETTO_UINT32}, {"dst_y", 14, PERFETTO_UINT32}, {"dst_w", 15, PERFETTO_UINT32}, {"dst_h", 16, PERFETTO_UINT32}};
static const struct perfetto_field fields_85[] = {{"ctl_num", 1, PERFETTO_UINT32}, {"koff_cnt", 2, PERFETTO_INT32}};
static const struct perfetto_field fields_86[] = {{"block_id", 1, PERFETTO_UINT32}, {"vsync_cnt", 2, PERFETTO_UINT32}, {"crc", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_87[] = {{"pnum", 1, PERFETTO_UINT32}, {"fmt", 2, PERFETTO_UINT32}, {"intf", 3, PERFETTO_UINT32}, {"rot", 4, PERFETTO_UINT32}, {"fl", 5, PERFETTO_UINT32}, {"lut", 6, PERFETTO_UINT32}, {"linear", 7, PERFETTO_UINT32}};
static const struct perfetto_field fields_88[] = {{"pid", 1, PERFETTO_INT32}, {"counter_name", 2, PERFETTO_STRING}, {"value", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_89[] = {{"ctl_num", 1, PERFETTO_UINT32}};
static const struct perfetto_field fields_90[] = {{"mixer_num", 1, PERFETTO_UINT32}};
static const struct perfetto_field fields_91[] = {{"pnum", 1, PERFETTO_UINT32}, {"use_space", 2, PERFETTO_UINT32}, {"priority_bytes", 3, PERFETTO_UINT32}, {"wm0", 4, PERFETTO_UINT32}, {"wm1", 5, PERFETTO_UINT32}, {"wm2", 6, PERFETTO_UINT32}, {"mb_cnt", 7, PERFETTO_UINT32}, {"mb_size", 8, PERFETTO_UINT32}};
static const struct perfetto_field fields_92[] = {{"ctl_num", 1, PERFETTO_UINT32}, {"underrun_cnt", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_93[] = {{"ctl_num", 1, PERFETTO_UINT32}, {"kickoff_cnt", 2, PERFETTO_INT32}};
static const struct perfetto_field fields_94[] = {{"pnum", 1, PERFETTO_UINT32}, {"latency_buf", 2, PERFETTO_UINT32}, {"ot", 3, PERFETTO_UINT32}, {"y_buf", 4, PERFETTO_UINT32}, {"y_scaler", 5, PERFETTO_UINT32}, {"pp_lines", 6, PERFETTO_UINT32}, {"pp_bytes", 7, PERFETTO_UINT32}, {"post_sc", 8, PERFETTO_UINT32}, {"fbc_bytes", 9, PERFETTO_UINT32}, {"prefill_bytes", 10, PERFETTO_UINT32}};
static const struct perfetto_field fields_95[] = {{"client", 1, PERFETTO_INT32}, {"ab_quota", 2, PERFETTO_UINT64}, {"ib_quota", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_96[] = {{"state", 1, PERFETTO_UINT32}};
static const struct perfetto_field fields_97[] = {{"pfn", 1, PERFETTO_UINT64}, {"i_ino", 2, PERFETTO_UINT64}, {"index", 3, PERFETTO_UINT64}, {"s_dev", 4, PERFETTO_DEVICE}, {"page", 5, PERFETTO_UINT64}};
static const struct perfetto_field fields_98[] = {{"pfn", 1, PERFETTO_UINT64}, {"i_ino", 2, PERFETTO_UINT64}, {"index", 3, PERFETTO_UINT64}, {"s_dev", 4, PERFETTO_DEVICE}, {"page", 5, PERFETTO_UINT64}};
static const struct perfetto_field fields_99[] = {{"zone_start", 1, PERFETTO_UINT64}, {"migrate_pfn", 2, PERFETTO_UINT64}, {"free_pfn", 3, PERFETTO_UINT64}, {"zone_end", 4, PERFETTO_UINT64}, {"sync", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_100[] = {{"nid", 1, PERFETTO_INT32}, {"idx", 2, PERFETTO_UINT32}, {"order", 3, PERFETTO_INT32}, {"considered", 4, PERFETTO_UINT32}, {"defer_shift", 5, PERFETTO_UINT32}, {"order_failed", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_101[] = {{"nid", 1, PERFETTO_INT32}, {"idx", 2, PERFETTO_UINT32}, {"order", 3, PERFETTO_INT32}, {"considered", 4, PERFETTO_UINT32}, {"defer_shift", 5, PERFETTO_UINT32}, {"order_failed", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_102[] = {{"nid", 1, PERFETTO_INT32}, {"idx", 2, PERFETTO_UINT32}, {"order", 3, PERFETTO_INT32}, {"considered", 4, PERFETTO_UINT32}, {"defer_shift", 5, PERFETTO_UINT32}, {"order_failed", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_103[] = {{"zone_start", 1, PERFETTO_UINT64}, {"migrate_pfn", 2, PERFETTO_UINT64}, {"free_pfn", 3, PERFETTO_UINT64}, {"zone_end", 4, PERFETTO_UINT64}, {"sync", 5, PERFETTO_UINT32}, {"status", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_104[] = {{"nid", 1, PERFETTO_INT32}, {"idx", 2, PERFETTO_UINT32}, {"order", 3, PERFETTO_INT32}, {"ret", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_105[] = {{"start_pfn", 1, PERFETTO_UINT64}, {"end_pfn", 2, PERFETTO_UINT64}, {"nr_scanned", 3, PERFETTO_UINT64}, {"nr_taken", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_106[] = {{"start_pfn", 1, PERFETTO_UINT64}, {"end_pfn", 2, PERFETTO_UINT64}, {"nr_scanned", 3, PERFETTO_UINT64}, {"nr_taken", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_107[] = {{"nid", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_108[] = {{"nid", 1, PERFETTO_INT32}, {"order", 2, PERFETTO_INT32}, {"classzone_idx", 3, PERFETTO_UINT32}, {"highest_zoneidx", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_109[] = {{"nr_migrated", 1, PERFETTO_UINT64}, {"nr_failed", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_110[] = {{"nid", 1, PERFETTO_INT32}, {"idx", 2, PERFETTO_UINT32}, {"order", 3, PERFETTO_INT32}, {"ret", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_111[] = {{"order", 1, PERFETTO_INT32}, {"gfp_mask", 2, PERFETTO_UINT32}, {"mode", 3, PERFETTO_UINT32}, {"prio", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_112[] = {{"nid", 1, PERFETTO_INT32}, {"order", 2, PERFETTO_INT32}, {"classzone_idx", 3, PERFETTO_UINT32}, {"highest_zoneidx", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_113[] = {{"action", 1, PERFETTO_STRING}, {"val", 2, PERFETTO_INT32}, {"start", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_114[] = {{"comm", 1, PERFETTO_STRING}, {"pid", 2, PERFETTO_INT32}, {"prio", 3, PERFETTO_INT32}, {"success", 4, PERFETTO_INT32}, {"target_cpu", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_115[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"rwbs", 4, PERFETTO_STRING}, {"comm", 5, PERFETTO_STRING}};
static const struct perfetto_field fields_116[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"rwbs", 4, PERFETTO_STRING}, {"comm", 5, PERFETTO_STRING}};
static const struct perfetto_field fields_117[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"error", 4, PERFETTO_INT32}, {"rwbs", 5, PERFETTO_STRING}};
static const struct perfetto_field fields_118[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"rwbs", 4, PERFETTO_STRING}, {"comm", 5, PERFETTO_STRING}};
static const struct perfetto_field fields_119[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"rwbs", 4, PERFETTO_STRING}, {"comm", 5, PERFETTO_STRING}};
static const struct perfetto_field fields_120[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"old_dev", 4, PERFETTO_DEVICE}, {"old_sector", 5, PERFETTO_UINT64}, {"rwbs", 6, PERFETTO_STRING}};
static const struct perfetto_field fields_121[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"size", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_122[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"rwbs", 4, PERFETTO_STRING}, {"comm", 5, PERFETTO_STRING}};
static const struct perfetto_field fields_123[] = {{"comm", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_124[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"errors", 4, PERFETTO_INT32}, {"rwbs", 5, PERFETTO_STRING}, {"cmd", 6, PERFETTO_STRING}};
static const struct perfetto_field fields_125[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"errors", 4, PERFETTO_INT32}, {"rwbs", 5, PERFETTO_STRING}, {"cmd", 6, PERFETTO_STRING}, {"error", 7, PERFETTO_INT32}};
static const struct perfetto_field fields_126[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"bytes", 4, PERFETTO_UINT32}, {"rwbs", 5, PERFETTO_STRING}, {"comm", 6, PERFETTO_STRING}, {"cmd", 7, PERFETTO_STRING}};
static const struct perfetto_field fields_128[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"old_dev", 4, PERFETTO_DEVICE}, {"old_sector", 5, PERFETTO_UINT64}, {"nr_bios", 6, PERFETTO_UINT32}, {"rwbs", 7, PERFETTO_STRING}};
static const struct perfetto_field fields_129[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"errors", 4, PERFETTO_INT32}, {"rwbs", 5, PERFETTO_STRING}, {"cmd", 6, PERFETTO_STRING}};
static const struct perfetto_field fields_130[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"rwbs", 4, PERFETTO_STRING}, {"comm", 5, PERFETTO_STRING}};
static const struct perfetto_field fields_131[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"new_sector", 3, PERFETTO_UINT64}, {"rwbs", 4, PERFETTO_STRING}, {"comm", 5, PERFETTO_STRING}};
static const struct perfetto_field fields_132[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"size", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_133[] = {{"nr_rq", 1, PERFETTO_INT32}, {"comm", 2, PERFETTO_STRING}};
static const struct perfetto_field fields_134[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"data_blocks", 3, PERFETTO_UINT32}, {"meta_blocks", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_135[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"block", 3, PERFETTO_UINT64}, {"len", 4, PERFETTO_UINT32}, {"logical", 5, PERFETTO_UINT32}, {"lleft", 6, PERFETTO_UINT32}, {"lright", 7, PERFETTO_UINT32}, {"goal", 8, PERFETTO_UINT64}, {"pleft", 9, PERFETTO_UINT64}, {"pright", 10, PERFETTO_UINT64}, {"flags", 11, PERFETTO_UINT32}};
static const struct perfetto_field fields_136[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"dir", 3, PERFETTO_UINT64}, {"mode", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_137[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"new_size", 3, PERFETTO_INT64}};
static const struct perfetto_field fields_138[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"offset", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_INT64}};
static const struct perfetto_field fields_139[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"i_blocks", 3, PERFETTO_UINT64}, {"freed_blocks", 4, PERFETTO_INT32}, {"reserved_data_blocks", 5, PERFETTO_INT32}, {"reserved_meta_blocks", 6, PERFETTO_INT32}, {"allocated_meta_blocks", 7, PERFETTO_INT32}, {"mode", 8, PERFETTO_UINT32}};
static const struct perfetto_field fields_140[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"i_blocks", 3, PERFETTO_UINT64}, {"reserved_data_blocks", 4, PERFETTO_INT32}, {"reserved_meta_blocks", 5, PERFETTO_INT32}, {"mode", 6, PERFETTO_UINT32}, {"md_needed", 7, PERFETTO_INT32}};
static const struct perfetto_field fields_141[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"i_blocks", 3, PERFETTO_UINT64}, {"used_blocks", 4, PERFETTO_INT32}, {"reserved_data_blocks", 5, PERFETTO_INT32}, {"reserved_meta_blocks", 6, PERFETTO_INT32}, {"allocated_meta_blocks", 7, PERFETTO_INT32}, {"quota_claim", 8, PERFETTO_INT32}, {"mode", 9, PERFETTO_UINT32}};
static const struct perfetto_field fields_142[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"first_page", 3, PERFETTO_UINT64}, {"nr_to_write", 4, PERFETTO_INT64}, {"sync_mode", 5, PERFETTO_INT32}, {"b_blocknr", 6, PERFETTO_UINT64}, {"b_size", 7, PERFETTO_UINT32}, {"b_state", 8, PERFETTO_UINT32}, {"io_done", 9, PERFETTO_INT32}, {"pages_written", 10, PERFETTO_INT32}};
static const struct perfetto_field fields_143[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"lblk", 3, PERFETTO_UINT64}, {"len", 4, PERFETTO_UINT32}, {"flags", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_144[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pos", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_UINT64}, {"rw", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_145[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pos", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_UINT64}, {"rw", 5, PERFETTO_INT32}, {"ret", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_146[] = {{"dev", 1, PERFETTO_DEVICE}, {"blk", 2, PERFETTO_UINT64}, {"count", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_147[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"len", 3, PERFETTO_UINT32}, {"needed", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_148[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"drop", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_149[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"lblk", 3, PERFETTO_UINT32}, {"len", 4, PERFETTO_UINT32}, {"pblk", 5, PERFETTO_UINT64}, {"status", 6, PERFETTO_UINT32}};
static const struct perfetto_field fields_150[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"lblk", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_151[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"lblk", 3, PERFETTO_UINT32}, {"len", 4, PERFETTO_UINT32}, {"pblk", 5, PERFETTO_UINT64}, {"status", 6, PERFETTO_UINT64}};
static const struct perfetto_field fields_152[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"lblk", 3, PERFETTO_UINT32}, {"len", 4, PERFETTO_UINT32}, {"pblk", 5, PERFETTO_UINT64}, {"status", 6, PERFETTO_UINT64}};
static const struct perfetto_field fields_153[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"lblk", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_154[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"lblk", 3, PERFETTO_UINT32}, {"len", 4, PERFETTO_UINT32}, {"pblk", 5, PERFETTO_UINT64}, {"status", 6, PERFETTO_UINT64}, {"found", 7, PERFETTO_INT32}};
static const struct perfetto_field fields_155[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"lblk", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_INT64}};
static const struct perfetto_field fields_156[] = {{"dev", 1, PERFETTO_DEVICE}, {"nr_shrunk", 2, PERFETTO_INT32}, {"scan_time", 3, PERFETTO_UINT64}, {"nr_skipped", 4, PERFETTO_INT32}, {"retried", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_157[] = {{"dev", 1, PERFETTO_DEVICE}, {"nr_to_scan", 2, PERFETTO_INT32}, {"cache_cnt", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_158[] = {{"dev", 1, PERFETTO_DEVICE}, {"nr_to_scan", 2, PERFETTO_INT32}, {"cache_cnt", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_159[] = {{"dev", 1, PERFETTO_DEVICE}, {"nr_shrunk", 2, PERFETTO_INT32}, {"cache_cnt", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_160[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"nlink", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_161[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"m_lblk", 3, PERFETTO_UINT32}, {"m_len", 4, PERFETTO_UINT32}, {"u_lblk", 5, PERFETTO_UINT32}, {"u_len", 6, PERFETTO_UINT32}, {"u_pblk", 7, PERFETTO_UINT64}};
static const struct perfetto_field fields_162[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"m_lblk", 3, PERFETTO_UINT32}, {"m_len", 4, PERFETTO_UINT32}, {"u_lblk", 5, PERFETTO_UINT32}, {"u_len", 6, PERFETTO_UINT32}, {"u_pblk", 7, PERFETTO_UINT64}, {"i_lblk", 8, PERFETTO_UINT32}, {"i_len", 9, PERFETTO_UINT32}, {"i_pblk", 10, PERFETTO_UINT64}};
static const struct perfetto_field fields_163[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"flags", 3, PERFETTO_INT32}, {"lblk", 4, PERFETTO_UINT32}, {"pblk", 5, PERFETTO_UINT64}, {"len", 6, PERFETTO_UINT32}, {"allocated", 7, PERFETTO_UINT32}, {"newblk", 8, PERFETTO_UINT64}};
static const struct perfetto_field fields_164[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"lblk", 3, PERFETTO_UINT32}, {"ret", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_165[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pblk", 3, PERFETTO_UINT64}, {"lblk", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_166[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"lblk", 3, PERFETTO_UINT32}, {"len", 4, PERFETTO_UINT32}, {"flags", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_167[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"flags", 3, PERFETTO_UINT32}, {"pblk", 4, PERFETTO_UINT64}, {"lblk", 5, PERFETTO_UINT32}, {"len", 6, PERFETTO_UINT32}, {"mflags", 7, PERFETTO_UINT32}, {"ret", 8, PERFETTO_INT32}};
static const struct perfetto_field fields_168[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"lblk", 3, PERFETTO_UINT32}, {"len", 4, PERFETTO_UINT32}, {"start", 5, PERFETTO_UINT64}};
static const struct perfetto_field fields_169[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"start", 3, PERFETTO_UINT32}, {"end", 4, PERFETTO_UINT32}, {"depth", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_170[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"start", 3, PERFETTO_UINT32}, {"end", 4, PERFETTO_UINT32}, {"depth", 5, PERFETTO_INT32}, {"partial", 6, PERFETTO_INT64}, {"eh_entries", 7, PERFETTO_UINT32}, {"pc_lblk", 8, PERFETTO_UINT32}, {"pc_pclu", 9, PERFETTO_UINT64}, {"pc_state", 10, PERFETTO_INT32}};
static const struct perfetto_field fields_171[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pblk", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_172[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"partial", 3, PERFETTO_INT64}, {"start", 4, PERFETTO_UINT32}, {"ee_lblk", 5, PERFETTO_UINT32}, {"ee_pblk", 6, PERFETTO_UINT64}, {"ee_len", 7, PERFETTO_INT32}, {"pc_lblk", 8, PERFETTO_UINT32}, {"pc_pclu", 9, PERFETTO_UINT64}, {"pc_state", 10, PERFETTO_INT32}};
static const struct perfetto_field fields_173[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pblk", 3, PERFETTO_UINT64}, {"lblk", 4, PERFETTO_UINT32}, {"len", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_174[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"offset", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_INT64}, {"mode", 5, PERFETTO_INT32}, {"pos", 6, PERFETTO_INT64}};
static const struct perfetto_field fields_175[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pos", 3, PERFETTO_INT64}, {"blocks", 4, PERFETTO_UINT32}, {"ret", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_176[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"from", 3, PERFETTO_UINT32}, {"to", 4, PERFETTO_UINT32}, {"reverse", 5, PERFETTO_INT32}, {"found", 6, PERFETTO_INT32}, {"found_blk", 7, PERFETTO_UINT32}};
static const struct perfetto_field fields_177[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"block", 3, PERFETTO_UINT64}, {"is_metadata", 4, PERFETTO_INT32}, {"mode", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_178[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"block", 3, PERFETTO_UINT64}, {"count", 4, PERFETTO_UINT64}, {"flags", 5, PERFETTO_INT32}, {"mode", 6, PERFETTO_UINT32}};
static const struct perfetto_field fields_179[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"uid", 3, PERFETTO_UINT32}, {"gid", 4, PERFETTO_UINT32}, {"blocks", 5, PERFETTO_UINT64}, {"mode", 6, PERFETTO_UINT32}};
static const struct perfetto_field fields_180[] = {{"dev", 1, PERFETTO_DEVICE}, {"flags", 2, PERFETTO_UINT32}, {"lblk", 3, PERFETTO_UINT32}, {"pblk", 4, PERFETTO_UINT64}, {"len", 5, PERFETTO_UINT32}, {"ret", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_181[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"lblk", 3, PERFETTO_UINT32}, {"len", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_182[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"lblk", 3, PERFETTO_UINT32}, {"len", 4, PERFETTO_UINT32}, {"flags", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_183[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"flags", 3, PERFETTO_UINT32}, {"pblk", 4, PERFETTO_UINT64}, {"lblk", 5, PERFETTO_UINT32}, {"len", 6, PERFETTO_UINT32}, {"mflags", 7, PERFETTO_UINT32}, {"ret", 8, PERFETTO_INT32}};
static const struct perfetto_field fields_184[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"offset", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_INT64}};
static const struct perfetto_field fields_185[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"index", 3, PERFETTO_UINT64}, {"offset", 4, PERFETTO_UINT64}, {"length", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_186[] = {{"dev", 1, PERFETTO_DEVICE}, {"ip", 2, PERFETTO_ADDRESS}, {"blocks", 3, PERFETTO_INT32}, {"rsv_blocks", 4, PERFETTO_INT32}, {"nblocks", 5, PERFETTO_INT32}, {"revoke_creds", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_187[] = {{"dev", 1, PERFETTO_DEVICE}, {"ip", 2, PERFETTO_ADDRESS}, {"blocks", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_188[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"index", 3, PERFETTO_UINT64}, {"offset", 4, PERFETTO_UINT64}, {"length", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_189[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pos", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_UINT32}, {"copied", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_190[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_191[] = {{"dev", 1, PERFETTO_DEVICE}, {"group", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_192[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"ip", 3, PERFETTO_ADDRESS}};
static const struct perfetto_field fields_193[] = {{"dev", 1, PERFETTO_DEVICE}, {"group", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_194[] = {{"dev", 1, PERFETTO_DEVICE}, {"group", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_195[] = {{"dev", 1, PERFETTO_DEVICE}, {"needed", 2, PERFETTO_INT32}};
static const struct perfetto_field fields_196[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pa_pstart", 3, PERFETTO_UINT64}, {"pa_lstart", 4, PERFETTO_UINT64}, {"pa_len", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_197[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pa_pstart", 3, PERFETTO_UINT64}, {"pa_lstart", 4, PERFETTO_UINT64}, {"pa_len", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_198[] = {{"dev", 1, PERFETTO_DEVICE}, {"pa_pstart", 2, PERFETTO_UINT64}, {"pa_len", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_199[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"block", 3, PERFETTO_UINT64}, {"count", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_200[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"orig_logical", 3, PERFETTO_UINT32}, {"orig_start", 4, PERFETTO_INT32}, {"orig_group", 5, PERFETTO_UINT32}, {"orig_len", 6, PERFETTO_INT32}, {"goal_logical", 7, PERFETTO_UINT32}, {"goal_start", 8, PERFETTO_INT32}, {"goal_group", 9, PERFETTO_UINT32}, {"goal_len", 10, PERFETTO_INT32}, {"result_logical", 11, PERFETTO_UINT32}, {"result_start", 12, PERFETTO_INT32}, {"result_group", 13, PERFETTO_UINT32}, {"result_len", 14, PERFETTO_INT32}, {"found", 15, PERFETTO_UINT32}, {"groups", 16, PERFETTO_UINT32}, {"buddy", 17, PERFETTO_UINT32}, {"flags", 18, PERFETTO_UINT32}, {"tail", 19, PERFETTO_UINT32}, {"cr", 20, PERFETTO_UINT32}};
static const struct perfetto_field fields_201[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"result_start", 3, PERFETTO_INT32}, {"result_group", 4, PERFETTO_UINT32}, {"result_len", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_202[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"result_start", 3, PERFETTO_INT32}, {"result_group", 4, PERFETTO_UINT32}, {"result_len", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_203[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"orig_logical", 3, PERFETTO_UINT32}, {"orig_start", 4, PERFETTO_INT32}, {"orig_group", 5, PERFETTO_UINT32}, {"orig_len", 6, PERFETTO_INT32}, {"result_logical", 7, PERFETTO_UINT32}, {"result_start", 8, PERFETTO_INT32}, {"result_group", 9, PERFETTO_UINT32}, {"result_len", 10, PERFETTO_INT32}};
static const struct perfetto_field fields_204[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"orig_ino", 3, PERFETTO_UINT64}, {"uid", 4, PERFETTO_UINT32}, {"gid", 5, PERFETTO_UINT32}, {"mode", 6, PERFETTO_UINT32}};
static const struct perfetto_field fields_205[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"offset", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_INT64}, {"mode", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_206[] = {{"dev", 1, PERFETTO_DEVICE}, {"group", 2, PERFETTO_UINT32}, {"prefetch", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_207[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"index", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_208[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"index", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_209[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"from", 3, PERFETTO_UINT32}, {"to", 4, PERFETTO_UINT32}, {"partial", 5, PERFETTO_INT64}, {"ee_pblk", 6, PERFETTO_UINT64}, {"ee_lblk", 7, PERFETTO_UINT32}, {"ee_len", 8, PERFETTO_UINT32}, {"pc_lblk", 9, PERFETTO_UINT32}, {"pc_pclu", 10, PERFETTO_UINT64}, {"pc_state", 11, PERFETTO_INT32}};
static const struct perfetto_field fields_210[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"len", 3, PERFETTO_UINT32}, {"logical", 4, PERFETTO_UINT32}, {"lleft", 5, PERFETTO_UINT32}, {"lright", 6, PERFETTO_UINT32}, {"goal", 7, PERFETTO_UINT64}, {"pleft", 8, PERFETTO_UINT64}, {"pright", 9, PERFETTO_UINT64}, {"flags", 10, PERFETTO_UINT32}};
static const struct perfetto_field fields_211[] = {{"dev", 1, PERFETTO_DEVICE}, {"dir", 2, PERFETTO_UINT64}, {"mode", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_212[] = {{"dev", 1, PERFETTO_DEVICE}, {"wait", 2, PERFETTO_INT32}};
static const struct perfetto_field fields_213[] = {{"dev_major", 1, PERFETTO_INT32}, {"dev_minor", 2, PERFETTO_INT32}, {"group", 3, PERFETTO_UINT32}, {"start", 4, PERFETTO_INT32}, {"len", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_214[] = {{"dev_major", 1, PERFETTO_INT32}, {"dev_minor", 2, PERFETTO_INT32}, {"group", 3, PERFETTO_UINT32}, {"start", 4, PERFETTO_INT32}, {"len", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_215[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"blocks", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_216[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"blocks", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_217[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"parent", 3, PERFETTO_UINT64}, {"size", 4, PERFETTO_INT64}};
static const struct perfetto_field fields_218[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"ret", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_219[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pos", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_UINT32}, {"flags", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_230[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pos", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_UINT32}, {"copied", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_231[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"index", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_232[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"nr_to_write", 3, PERFETTO_INT64}, {"pages_skipped", 4, PERFETTO_INT64}, {"range_start", 5, PERFETTO_INT64}, {"range_end", 6, PERFETTO_INT64}, {"writeback_index", 7, PERFETTO_UINT64}, {"sync_mode", 8, PERFETTO_INT32}, {"for_kupdate", 9, PERFETTO_UINT32}, {"range_cyclic", 10, PERFETTO_UINT32}};
static const struct perfetto_field fields_233[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"ret", 3, PERFETTO_INT32}, {"pages_written", 4, PERFETTO_INT32}, {"pages_skipped", 5, PERFETTO_INT64}, {"writeback_index", 6, PERFETTO_UINT64}, {"sync_mode", 7, PERFETTO_INT32}};
static const struct perfetto_field fields_234[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"offset", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_INT64}, {"mode", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_235[] = {{"pid", 1, PERFETTO_INT32}, {"comm", 2, PERFETTO_STRING}, {"clone_flags", 3, PERFETTO_UINT64}, {"oom_score_adj", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_236[] = {{"pid", 1, PERFETTO_INT32}, {"oldcomm", 2, PERFETTO_STRING}, {"newcomm", 3, PERFETTO_STRING}, {"oom_score_adj", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_237[] = {{"filename", 1, PERFETTO_STRING}, {"pid", 2, PERFETTO_INT32}, {"old_pid", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_238[] = {{"comm", 1, PERFETTO_STRING}, {"pid", 2, PERFETTO_INT32}, {"tgid", 3, PERFETTO_INT32}, {"prio", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_239[] = {{"parent_comm", 1, PERFETTO_STRING}, {"parent_pid", 2, PERFETTO_INT32}, {"child_comm", 3, PERFETTO_STRING}, {"child_pid", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_240[] = {{"comm", 1, PERFETTO_STRING}, {"pid", 2, PERFETTO_INT32}, {"prio", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_241[] = {{"comm", 1, PERFETTO_STRING}, {"pid", 2, PERFETTO_INT32}};
static const struct perfetto_field fields_242[] = {{"comm", 1, PERFETTO_STRING}, {"pid", 2, PERFETTO_INT32}, {"prio", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_243[] = {{"dev", 1, PERFETTO_DEVICE}, {"btype", 2, PERFETTO_INT32}, {"sync", 3, PERFETTO_UINT32}, {"sector", 4, PERFETTO_UINT64}, {"size", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_244[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pino", 3, PERFETTO_UINT64}, {"mode", 4, PERFETTO_UINT32}, {"size", 5, PERFETTO_INT64}, {"nlink", 6, PERFETTO_UINT32}, {"blocks", 7, PERFETTO_UINT64}, {"advise", 8, PERFETTO_UINT32}};
static const struct perfetto_field fields_245[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"mode", 3, PERFETTO_INT32}, {"offset", 4, PERFETTO_INT64}, {"len", 5, PERFETTO_INT64}, {"size", 6, PERFETTO_INT64}, {"blocks", 7, PERFETTO_UINT64}, {"ret", 8, PERFETTO_INT32}};
static const struct perfetto_field fields_246[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"iblock", 3, PERFETTO_UINT64}, {"bh_start", 4, PERFETTO_UINT64}, {"bh_size", 5, PERFETTO_UINT64}, {"ret", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_247[] = {{"dev", 1, PERFETTO_DEVICE}, {"type", 2, PERFETTO_INT32}, {"gc_type", 3, PERFETTO_INT32}, {"alloc_mode", 4, PERFETTO_INT32}, {"gc_mode", 5, PERFETTO_INT32}, {"victim", 6, PERFETTO_UINT32}, {"ofs_unit", 7, PERFETTO_UINT32}, {"pre_victim", 8, PERFETTO_UINT32}, {"prefree", 9, PERFETTO_UINT32}, {"free", 10, PERFETTO_UINT32}, {"cost", 11, PERFETTO_UINT32}};
static const struct perfetto_field fields_248[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pino", 3, PERFETTO_UINT64}, {"mode", 4, PERFETTO_UINT32}, {"size", 5, PERFETTO_INT64}, {"nlink", 6, PERFETTO_UINT32}, {"blocks", 7, PERFETTO_UINT64}, {"advise", 8, PERFETTO_UINT32}};
static const struct perfetto_field fields_249[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"ret", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_250[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"ret", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_251[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"index", 3, PERFETTO_UINT64}, {"blkaddr", 4, PERFETTO_UINT64}, {"type", 5, PERFETTO_INT32}, {"dir", 6, PERFETTO_INT32}, {"dirty", 7, PERFETTO_INT32}, {"uptodate", 8, PERFETTO_INT32}};
static const struct perfetto_field fields_252[] = {{"dev", 1, PERFETTO_DEVICE}, {"nid", 2, PERFETTO_UINT32}, {"ofs_in_node", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_253[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"type", 3, PERFETTO_INT32}, {"dir", 4, PERFETTO_INT32}, {"index", 5, PERFETTO_UINT64}, {"dirty", 6, PERFETTO_INT32}, {"uptodate", 7, PERFETTO_INT32}};
static const struct perfetto_field fields_254[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"type", 3, PERFETTO_INT32}, {"index", 4, PERFETTO_UINT64}, {"block", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_255[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pino", 3, PERFETTO_UINT64}, {"mode", 4, PERFETTO_UINT32}, {"size", 5, PERFETTO_INT64}, {"nlink", 6, PERFETTO_UINT32}, {"blocks", 7, PERFETTO_UINT64}, {"advise", 8, PERFETTO_UINT32}};
static const struct perfetto_field fields_256[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"need_cp", 3, PERFETTO_UINT32}, {"datasync", 4, PERFETTO_INT32}, {"ret", 5, PERFETTO_INT32}, {"cp_reason", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_257[] = {{"dev", 1, PERFETTO_DEVICE}, {"dirty", 2, PERFETTO_INT32}, {"wait", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_258[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pino", 3, PERFETTO_UINT64}, {"mode", 4, PERFETTO_UINT32}, {"size", 5, PERFETTO_INT64}, {"nlink", 6, PERFETTO_UINT32}, {"blocks", 7, PERFETTO_UINT64}, {"advise", 8, PERFETTO_UINT32}};
static const struct perfetto_field fields_259[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"size", 3, PERFETTO_INT64}, {"blocks", 4, PERFETTO_UINT64}, {"from", 5, PERFETTO_UINT64}};
static const struct perfetto_field fields_260[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"ret", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_261[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"nid", 3, PERFETTO_UINT32}, {"ofs", 4, PERFETTO_UINT32}, {"free", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_262[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"size", 3, PERFETTO_INT64}, {"blocks", 4, PERFETTO_UINT64}, {"from", 5, PERFETTO_UINT64}};
static const struct perfetto_field fields_263[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"ret", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_264[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"nid", 3, PERFETTO_UINT32}, {"blk_addr", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_265[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"nid", 3, PERFETTO_UINT32}, {"blk_addr", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_266[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"ret", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_267[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"nid", 3, PERFETTO_UINT32}, {"depth", 4, PERFETTO_INT32}, {"err", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_268[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"size", 3, PERFETTO_INT64}, {"blocks", 4, PERFETTO_UINT64}, {"name", 5, PERFETTO_STRING}};
static const struct perfetto_field fields_269[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"ret", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_270[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"type", 3, PERFETTO_INT32}, {"dir", 4, PERFETTO_INT32}, {"index", 5, PERFETTO_UINT64}, {"dirty", 6, PERFETTO_INT32}, {"uptodate", 7, PERFETTO_INT32}};
static const struct perfetto_field fields_271[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pos", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_UINT32}, {"flags", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_272[] = {{"dev", 1, PERFETTO_DEVICE}, {"is_umount", 2, PERFETTO_UINT32}, {"msg", 3, PERFETTO_STRING}, {"reason", 4, PERFETTO_INT32}, {"phase", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_273[] = {{"dev", 1, PERFETTO_DEVICE}, {"ino", 2, PERFETTO_UINT64}, {"pos", 3, PERFETTO_INT64}, {"len", 4, PERFETTO_UINT32}, {"copied", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_274[] = {{"gfp_flags", 1, PERFETTO_UINT32}, {"order", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_275[] = {{"gfp_flags", 1, PERFETTO_UINT32}, {"order", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_276[] = {{"gfp_flags", 1, PERFETTO_UINT32}, {"order", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_277[] = {{"gfp_flags", 1, PERFETTO_UINT32}, {"order", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_278[] = {{"gfp_flags", 1, PERFETTO_UINT32}, {"order", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_279[] = {{"gfp_flags", 1, PERFETTO_UINT32}, {"order", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_280[] = {{"tries", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_281[] = {{"chunk_size", 1, PERFETTO_UINT64}, {"len", 2, PERFETTO_UINT64}, {"pa", 3, PERFETTO_UINT64}, {"va", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_282[] = {{"len", 1, PERFETTO_UINT64}, {"num", 2, PERFETTO_INT32}, {"pa", 3, PERFETTO_UINT32}, {"sec_id", 4, PERFETTO_INT32}, {"va", 5, PERFETTO_UINT64}};
static const struct perfetto_field fields_283[] = {{"len", 1, PERFETTO_UINT64}, {"num", 2, PERFETTO_INT32}, {"pa", 3, PERFETTO_UINT32}, {"sec_id", 4, PERFETTO_INT32}, {"va", 5, PERFETTO_UINT64}};
static const struct perfetto_field fields_284[] = {{"client_name", 1, PERFETTO_STRING}, {"flags", 2, PERFETTO_UINT32}, {"heap_name", 3, PERFETTO_STRING}, {"len", 4, PERFETTO_UINT64}, {"mask", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_285[] = {{"client_name", 1, PERFETTO_STRING}, {"error", 2, PERFETTO_INT64}, {"flags", 3, PERFETTO_UINT32}, {"heap_name", 4, PERFETTO_STRING}, {"len", 5, PERFETTO_UINT64}, {"mask", 6, PERFETTO_UINT32}};
static const struct perfetto_field fields_286[] = {{"client_name", 1, PERFETTO_STRING}, {"error", 2, PERFETTO_INT64}, {"flags", 3, PERFETTO_UINT32}, {"heap_name", 4, PERFETTO_STRING}, {"len", 5, PERFETTO_UINT64}, {"mask", 6, PERFETTO_UINT32}};
static const struct perfetto_field fields_287[] = {{"client_name", 1, PERFETTO_STRING}, {"flags", 2, PERFETTO_UINT32}, {"heap_name", 3, PERFETTO_STRING}, {"len", 4, PERFETTO_UINT64}, {"mask", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_288[] = {{"tries", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_289[] = {{"align", 1, PERFETTO_UINT64}, {"flags", 2, PERFETTO_UINT64}, {"heap_name", 3, PERFETTO_STRING}, {"len", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_290[] = {{"align", 1, PERFETTO_UINT64}, {"flags", 2, PERFETTO_UINT64}, {"heap_name", 3, PERFETTO_STRING}, {"len", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_291[] = {{"len", 1, PERFETTO_UINT64}};
static const struct perfetto_field fields_292[] = {{"is_prefetch", 1, PERFETTO_UINT32}, {"len", 2, PERFETTO_UINT64}, {"pool_total", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_293[] = {{"is_prefetch", 1, PERFETTO_UINT32}, {"len", 2, PERFETTO_UINT64}, {"pool_total", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_294[] = {{"align", 1, PERFETTO_UINT64}, {"flags", 2, PERFETTO_UINT64}, {"heap_name", 3, PERFETTO_STRING}, {"len", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_295[] = {{"align", 1, PERFETTO_UINT64}, {"flags", 2, PERFETTO_UINT64}, {"heap_name", 3, PERFETTO_STRING}, {"len", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_296[] = {{"drained_size", 1, PERFETTO_UINT64}, {"skipped_size", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_297[] = {{"drained_size", 1, PERFETTO_UINT64}, {"skipped_size", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_298[] = {{"call_site", 1, PERFETTO_ADDRESS}, {"ptr", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_299[] = {{"bytes_alloc", 1, PERFETTO_UINT64}, {"bytes_req", 2, PERFETTO_UINT64}, {"call_site", 3, PERFETTO_ADDRESS}, {"gfp_flags", 4, PERFETTO_UINT32}, {"ptr", 5, PERFETTO_UINT64}};
static const struct perfetto_field fields_300[] = {{"bytes_alloc", 1, PERFETTO_UINT64}, {"bytes_req", 2, PERFETTO_UINT64}, {"call_site", 3, PERFETTO_ADDRESS}, {"gfp_flags", 4, PERFETTO_UINT32}, {"node", 5, PERFETTO_INT32}, {"ptr", 6, PERFETTO_UINT64}};
static const struct perfetto_field fields_301[] = {{"bytes_alloc", 1, PERFETTO_UINT64}, {"bytes_req", 2, PERFETTO_UINT64}, {"call_site", 3, PERFETTO_ADDRESS}, {"gfp_flags", 4, PERFETTO_UINT32}, {"ptr", 5, PERFETTO_UINT64}};
static const struct perfetto_field fields_302[] = {{"bytes_alloc", 1, PERFETTO_UINT64}, {"bytes_req", 2, PERFETTO_UINT64}, {"call_site", 3, PERFETTO_ADDRESS}, {"gfp_flags", 4, PERFETTO_UINT32}, {"node", 5, PERFETTO_INT32}, {"ptr", 6, PERFETTO_UINT64}};
static const struct perfetto_field fields_303[] = {{"call_site", 1, PERFETTO_ADDRESS}, {"ptr", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_304[] = {{"mode", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_305[] = {{"mode", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_306[] = {{"tries", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_307[] = {{"gfp_flags", 1, PERFETTO_UINT32}, {"migratetype", 2, PERFETTO_INT32}, {"order", 3, PERFETTO_UINT32}, {"page", 4, PERFETTO_UINT64}, {"pfn", 5, PERFETTO_UINT64}};
static const struct perfetto_field fields_308[] = {{"alloc_migratetype", 1, PERFETTO_INT32}, {"alloc_order", 2, PERFETTO_INT32}, {"fallback_migratetype", 3, PERFETTO_INT32}, {"fallback_order", 4, PERFETTO_INT32}, {"page", 5, PERFETTO_UINT64}, {"change_ownership", 6, PERFETTO_INT32}, {"pfn", 7, PERFETTO_UINT64}};
static const struct perfetto_field fields_309[] = {{"migratetype", 1, PERFETTO_INT32}, {"order", 2, PERFETTO_UINT32}, {"page", 3, PERFETTO_UINT64}, {"pfn", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_310[] = {{"order", 1, PERFETTO_UINT32}, {"page", 2, PERFETTO_UINT64}, {"pfn", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_311[] = {{"cold", 1, PERFETTO_INT32}, {"page", 2, PERFETTO_UINT64}, {"pfn", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_312[] = {{"migratetype", 1, PERFETTO_INT32}, {"order", 2, PERFETTO_UINT32}, {"page", 3, PERFETTO_UINT64}, {"pfn", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_313[] = {{"member", 1, PERFETTO_INT32}, {"size", 2, PERFETTO_INT64}, {"curr", 3, PERFETTO_UINT32}, {"mm_id", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_314[] = {{"heap_name", 1, PERFETTO_STRING}, {"len", 2, PERFETTO_UINT64}, {"total_allocated", 3, PERFETTO_INT64}};
static const struct perfetto_field fields_315[] = {{"heap_name", 1, PERFETTO_STRING}, {"len", 2, PERFETTO_UINT64}, {"total_allocated", 3, PERFETTO_INT64}};
static const struct perfetto_field fields_316[] = {{"context", 1, PERFETTO_UINT32}, {"driver", 2, PERFETTO_STRING}, {"seqno", 3, PERFETTO_UINT32}, {"timeline", 4, PERFETTO_STRING}};
static const struct perfetto_field fields_317[] = {{"context", 1, PERFETTO_UINT32}, {"driver", 2, PERFETTO_STRING}, {"seqno", 3, PERFETTO_UINT32}, {"timeline", 4, PERFETTO_STRING}};
static const struct perfetto_field fields_318[] = {{"context", 1, PERFETTO_UINT32}, {"driver", 2, PERFETTO_STRING}, {"seqno", 3, PERFETTO_UINT32}, {"timeline", 4, PERFETTO_STRING}};
static const struct perfetto_field fields_319[] = {{"context", 1, PERFETTO_UINT32}, {"driver", 2, PERFETTO_STRING}, {"seqno", 3, PERFETTO_UINT32}, {"timeline", 4, PERFETTO_STRING}};
static const struct perfetto_field fields_320[] = {{"name", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_321[] = {{"name", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_322[] = {{"name", 1, PERFETTO_STRING}, {"rate", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_323[] = {{"data_size", 1, PERFETTO_UINT64}, {"debug_id", 2, PERFETTO_INT32}, {"offsets_size", 3, PERFETTO_UINT64}, {"extra_buffers_size", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_324[] = {{"code", 1, PERFETTO_INT32}, {"sa_flags", 2, PERFETTO_UINT64}, {"sig", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_325[] = {{"code", 1, PERFETTO_INT32}, {"comm", 2, PERFETTO_STRING}, {"group", 3, PERFETTO_INT32}, {"pid", 4, PERFETTO_INT32}, {"result", 5, PERFETTO_INT32}, {"sig", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_326[] = {{"comm", 1, PERFETTO_STRING}, {"oom_score_adj", 2, PERFETTO_INT32}, {"pid", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_328[] = {{"avg_lat", 1, PERFETTO_UINT32}, {"count", 2, PERFETTO_UINT32}, {"max_lat", 3, PERFETTO_UINT32}, {"type", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_329[] = {{"id", 1, PERFETTO_INT64}, {"args", 2, PERFETTO_ARGUMENTS}};
static const struct perfetto_field fields_330[] = {{"id", 1, PERFETTO_INT64}, {"ret", 2, PERFETTO_INT64}};
static const struct perfetto_field fields_331[] = {{"flag", 1, PERFETTO_INT32}, {"name", 2, PERFETTO_STRING}, {"pid", 3, PERFETTO_INT32}, {"value", 4, PERFETTO_INT64}};
static const struct perfetto_field fields_332[] = {{"gpu_id", 1, PERFETTO_UINT32}, {"state", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_333[] = {{"pid", 1, PERFETTO_INT32}, {"trace_name", 2, PERFETTO_STRING}, {"trace_type", 3, PERFETTO_UINT32}, {"value", 4, PERFETTO_INT32}, {"trace_begin", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_334[] = {{"pid", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_335[] = {{"buffer_id", 1, PERFETTO_UINT32}, {"len", 2, PERFETTO_INT64}, {"total_allocated", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_336[] = {{"addr", 1, PERFETTO_UINT64}, {"len", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_337[] = {{"addr", 1, PERFETTO_UINT64}, {"len", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_338[] = {{"arginfo", 1, PERFETTO_UINT32}, {"x0", 2, PERFETTO_UINT64}, {"x5", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_340[] = {{"gpu_id", 1, PERFETTO_UINT32}, {"pid", 2, PERFETTO_UINT32}, {"size", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_341[] = {{"id", 1, PERFETTO_INT32}, {"temp", 2, PERFETTO_INT32}, {"temp_prev", 3, PERFETTO_INT32}, {"thermal_zone", 4, PERFETTO_STRING}};
static const struct perfetto_field fields_342[] = {{"target", 1, PERFETTO_UINT64}, {"type", 2, PERFETTO_STRING}};
static const struct perfetto_field fields_343[] = {{"cpu", 1, PERFETTO_UINT32}, {"idx", 2, PERFETTO_INT32}, {"ret", 3, PERFETTO_INT32}, {"state", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_344[] = {{"cpu", 1, PERFETTO_UINT32}, {"fun", 2, PERFETTO_UINT64}, {"idx", 3, PERFETTO_INT32}, {"target", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_345[] = {{"cpu", 1, PERFETTO_UINT32}, {"fun", 2, PERFETTO_UINT64}, {"idx", 3, PERFETTO_INT32}, {"target", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_346[] = {{"cpu", 1, PERFETTO_UINT32}, {"ret", 2, PERFETTO_INT32}, {"state", 3, PERFETTO_UINT32}, {"time", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_347[] = {{"cid", 1, PERFETTO_INT32}, {"len", 2, PERFETTO_INT64}, {"total_allocated", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_348[] = {{"pid", 1, PERFETTO_INT32}, {"trace_name", 2, PERFETTO_STRING}, {"trace_begin", 3, PERFETTO_UINT32}, {"name", 4, PERFETTO_STRING}, {"type", 5, PERFETTO_UINT32}, {"value", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_349[] = {{"pid", 1, PERFETTO_INT32}, {"name", 4, PERFETTO_STRING}, {"type", 5, PERFETTO_UINT32}, {"value", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_350[] = {{"name", 1, PERFETTO_STRING}, {"pid", 2, PERFETTO_INT32}, {"type", 3, PERFETTO_UINT32}, {"value", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_351[] = {{"inode", 1, PERFETTO_UINT64}, {"len", 2, PERFETTO_INT64}, {"total_allocated", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_352[] = {{"active_cpus", 1, PERFETTO_UINT32}, {"cpus", 2, PERFETTO_UINT32}, {"pause", 3, PERFETTO_UINT32}, {"time", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_353[] = {{"comm", 1, PERFETTO_STRING}, {"newprio", 2, PERFETTO_INT32}, {"oldprio", 3, PERFETTO_INT32}, {"pid", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_354[] = {{"evtlog_tag", 1, PERFETTO_STRING}, {"pid", 2, PERFETTO_INT32}, {"tag_id", 3, PERFETTO_UINT32}, {"d00", 4, PERFETTO_UINT32}, {"d01", 5, PERFETTO_UINT32}, {"d02", 6, PERFETTO_UINT32}, {"d03", 7, PERFETTO_UINT32}, {"d04", 8, PERFETTO_UINT32}, {"d05", 9, PERFETTO_UINT32}, {"d06", 10, PERFETTO_UINT32}, {"d07", 11, PERFETTO_UINT32}, {"d08", 12, PERFETTO_UINT32}, {"d09", 13, PERFETTO_UINT32}, {"d10", 14, PERFETTO_UINT32}, {"d11", 15, PERFETTO_UINT32}, {"d12", 16, PERFETTO_UINT32}, {"d13", 17, PERFETTO_UINT32}, {"d14", 18, PERFETTO_UINT32}};
static const struct perfetto_field fields_355[] = {{"bw_ctl_ebi", 1, PERFETTO_UINT64}, {"bw_ctl_llcc", 2, PERFETTO_UINT64}, {"bw_ctl_mnoc", 3, PERFETTO_UINT64}, {"core_clk_rate", 4, PERFETTO_UINT32}, {"crtc", 5, PERFETTO_UINT32}, {"ib_ebi", 6, PERFETTO_UINT64}, {"ib_llcc", 7, PERFETTO_UINT64}, {"ib_mnoc", 8, PERFETTO_UINT64}};
static const struct perfetto_field fields_356[] = {{"bw_ctl_ebi", 1, PERFETTO_UINT64}, {"bw_ctl_llcc", 2, PERFETTO_UINT64}, {"bw_ctl_mnoc", 3, PERFETTO_UINT64}, {"core_clk_rate", 4, PERFETTO_UINT32}, {"crtc", 5, PERFETTO_UINT32}, {"params", 6, PERFETTO_INT32}, {"per_pipe_ib_ebi", 7, PERFETTO_UINT64}, {"per_pipe_ib_llcc", 8, PERFETTO_UINT64}, {"per_pipe_ib_mnoc", 9, PERFETTO_UINT64}, {"stop_req", 10, PERFETTO_UINT32}, {"update_bus", 11, PERFETTO_UINT32}, {"update_clk", 12, PERFETTO_UINT32}};
static const struct perfetto_field fields_357[] = {{"fl", 1, PERFETTO_UINT32}, {"fmt", 2, PERFETTO_UINT32}, {"lut", 3, PERFETTO_UINT64}, {"lut_usage", 4, PERFETTO_UINT32}, {"pnum", 5, PERFETTO_UINT32}, {"rt", 6, PERFETTO_UINT32}};
static const struct perfetto_field fields_358[] = {{"ab_quota", 1, PERFETTO_UINT64}, {"bus_id", 2, PERFETTO_UINT32}, {"client", 3, PERFETTO_INT32}, {"ib_quota", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_359[] = {{"curr", 1, PERFETTO_UINT32}, {"member", 2, PERFETTO_INT32}, {"mm_id", 3, PERFETTO_UINT32}, {"size", 4, PERFETTO_INT64}};
static const struct perfetto_field fields_360[] = {{"len", 1, PERFETTO_UINT32}, {"name", 2, PERFETTO_STRING}, {"skbaddr", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_361[] = {{"len", 1, PERFETTO_UINT32}, {"name", 2, PERFETTO_STRING}, {"rc", 3, PERFETTO_INT32}, {"skbaddr", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_362[] = {{"daddr", 1, PERFETTO_UINT32}, {"dport", 2, PERFETTO_UINT32}, {"family", 3, PERFETTO_UINT32}, {"newstate", 4, PERFETTO_INT32}, {"oldstate", 5, PERFETTO_INT32}, {"protocol", 6, PERFETTO_UINT32}, {"saddr", 7, PERFETTO_UINT32}, {"skaddr", 8, PERFETTO_UINT64}, {"sport", 9, PERFETTO_UINT32}};
static const struct perfetto_field fields_363[] = {{"daddr", 1, PERFETTO_UINT32}, {"dport", 2, PERFETTO_UINT32}, {"saddr", 3, PERFETTO_UINT32}, {"skaddr", 4, PERFETTO_UINT64}, {"skbaddr", 5, PERFETTO_UINT64}, {"sport", 6, PERFETTO_UINT32}, {"state", 7, PERFETTO_INT32}};
static const struct perfetto_field fields_364[] = {{"current_time", 1, PERFETTO_INT64}, {"current_timestamp", 2, PERFETTO_INT64}, {"delta", 3, PERFETTO_INT64}, {"ec_fifo_timestamp", 4, PERFETTO_UINT32}, {"ec_sensor_num", 5, PERFETTO_UINT32}, {"fifo_timestamp", 6, PERFETTO_INT64}};
static const struct perfetto_field fields_365[] = {{"data_len", 1, PERFETTO_UINT32}, {"gso_size", 2, PERFETTO_UINT32}, {"gso_type", 3, PERFETTO_UINT32}, {"hash", 4, PERFETTO_UINT32}, {"ip_summed", 5, PERFETTO_UINT32}, {"l4_hash", 6, PERFETTO_UINT32}, {"len", 7, PERFETTO_UINT32}, {"mac_header", 8, PERFETTO_INT32}, {"mac_header_valid", 9, PERFETTO_UINT32}, {"name", 10, PERFETTO_STRING}, {"napi_id", 11, PERFETTO_UINT32}, {"nr_frags", 12, PERFETTO_UINT32}, {"protocol", 13, PERFETTO_UINT32}, {"queue_mapping", 14, PERFETTO_UINT32}, {"skbaddr", 15, PERFETTO_UINT64}, {"truesize", 16, PERFETTO_UINT32}, {"vlan_proto", 17, PERFETTO_UINT32}, {"vlan_tagged", 18, PERFETTO_UINT32}, {"vlan_tci", 19, PERFETTO_UINT32}};
static const struct perfetto_field fields_366[] = {{"ret", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_367[] = {{"location", 1, PERFETTO_SYMBOL}, {"protocol", 2, PERFETTO_UINT32}, {"skbaddr", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_368[] = {{"ipa", 1, PERFETTO_UINT64}};
static const struct perfetto_field fields_369[] = {{"irqchip", 1, PERFETTO_UINT32}, {"pin", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_370[] = {{"end", 1, PERFETTO_UINT64}, {"start", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_371[] = {{"gfn", 1, PERFETTO_UINT64}, {"hva", 2, PERFETTO_UINT64}, {"level", 3, PERFETTO_UINT32}, {"referenced", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_372[] = {{"guest_debug", 1, PERFETTO_UINT32}};
static const struct perfetto_field fields_373[] = {{"name", 1, PERFETTO_STRING}, {"value", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_374[] = {{"len", 1, PERFETTO_INT32}, {"name", 2, PERFETTO_STRING}};
static const struct perfetto_field fields_375[] = {{"guest_debug", 1, PERFETTO_UINT32}, {"vcpu", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_376[] = {{"vcpu_pc", 1, PERFETTO_UINT64}};
static const struct perfetto_field fields_377[] = {{"esr_ec", 1, PERFETTO_UINT32}, {"ret", 2, PERFETTO_INT32}, {"vcpu_pc", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_378[] = {{"load", 1, PERFETTO_UINT32}};
static const struct perfetto_field fields_379[] = {{"direct_ptimer", 1, PERFETTO_INT32}, {"direct_vtimer", 2, PERFETTO_INT32}, {"emul_ptimer", 3, PERFETTO_INT32}, {"vcpu_id", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_380[] = {{"hsr", 1, PERFETTO_UINT64}, {"hxfar", 2, PERFETTO_UINT64}, {"ipa", 3, PERFETTO_UINT64}, {"vcpu_pc", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_381[] = {{"hsr", 1, PERFETTO_UINT64}};
static const struct perfetto_field fields_382[] = {{"imm", 1, PERFETTO_UINT64}, {"r0", 2, PERFETTO_UINT64}, {"vcpu_pc", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_383[] = {{"irq_num", 1, PERFETTO_INT32}, {"level", 2, PERFETTO_INT32}, {"type", 3, PERFETTO_UINT32}, {"vcpu_idx", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_384[] = {{"gpa", 1, PERFETTO_UINT64}, {"len", 2, PERFETTO_UINT32}, {"type", 3, PERFETTO_UINT32}, {"val", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_385[] = {{"cpsr", 1, PERFETTO_UINT64}, {"instr", 2, PERFETTO_UINT64}, {"vcpu_pc", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_386[] = {{"guest_debug", 1, PERFETTO_UINT32}, {"vcpu", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_387[] = {{"gsi", 1, PERFETTO_UINT32}, {"irq_source_id", 2, PERFETTO_INT32}, {"level", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_388[] = {{"hva", 1, PERFETTO_UINT64}};
static const struct perfetto_field fields_389[] = {{"cache", 1, PERFETTO_UINT32}, {"vcpu_pc", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_390[] = {{"CRm", 1, PERFETTO_UINT32}, {"CRn", 2, PERFETTO_UINT32}, {"Op0", 3, PERFETTO_UINT32}, {"Op1", 4, PERFETTO_UINT32}, {"Op2", 5, PERFETTO_UINT32}, {"is_write", 6, PERFETTO_UINT32}, {"name", 7, PERFETTO_STRING}, {"vcpu_pc", 8, PERFETTO_UINT64}};
static const struct perfetto_field fields_391[] = {{"hva", 1, PERFETTO_UINT64}};
static const struct perfetto_field fields_392[] = {{"should_fire", 1, PERFETTO_UINT32}, {"timer_idx", 2, PERFETTO_INT32}};
static const struct perfetto_field fields_393[] = {{"timer_idx", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_394[] = {{"ctl", 1, PERFETTO_UINT64}, {"cval", 2, PERFETTO_UINT64}, {"timer_idx", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_395[] = {{"ctl", 1, PERFETTO_UINT64}, {"cval", 2, PERFETTO_UINT64}, {"timer_idx", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_396[] = {{"irq", 1, PERFETTO_UINT32}, {"level", 2, PERFETTO_INT32}, {"vcpu_id", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_397[] = {{"now", 1, PERFETTO_UINT32}, {"vcpu_pc", 2, PERFETTO_UINT64}, {"was", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_398[] = {{"end", 1, PERFETTO_UINT64}, {"start", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_399[] = {{"reason", 1, PERFETTO_UINT32}};
static const struct perfetto_field fields_400[] = {{"ns", 1, PERFETTO_UINT64}, {"valid", 2, PERFETTO_UINT32}, {"waited", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_401[] = {{"is_wfe", 1, PERFETTO_UINT32}, {"vcpu_pc", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_402[] = {{"fn", 1, PERFETTO_STRING}, {"is_write", 2, PERFETTO_UINT32}, {"reg", 3, PERFETTO_INT32}, {"write_value", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_403[] = {{"irq", 1, PERFETTO_UINT32}, {"level", 2, PERFETTO_UINT32}, {"vcpu_id", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_404[] = {{"name", 1, PERFETTO_STRING}, {"state", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_405[] = {{"name", 1, PERFETTO_STRING}, {"state", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_406[] = {{"dev_name", 1, PERFETTO_STRING}, {"doorbell", 2, PERFETTO_UINT32}, {"intr", 3, PERFETTO_UINT32}, {"lba", 4, PERFETTO_UINT64}, {"opcode", 5, PERFETTO_UINT32}, {"str", 6, PERFETTO_STRING}, {"tag", 7, PERFETTO_UINT32}, {"transfer_len", 8, PERFETTO_INT32}, {"group_id", 9, PERFETTO_UINT32}, {"str_t", 10, PERFETTO_UINT32}};
static const struct perfetto_field fields_407[] = {{"dev_name", 1, PERFETTO_STRING}, {"state", 2, PERFETTO_INT32}};
static const struct perfetto_field fields_408[] = {{"msg", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_409[] = {{"crtc", 1, PERFETTO_INT32}, {"high_prec", 2, PERFETTO_UINT32}, {"seq", 3, PERFETTO_UINT32}, {"time", 4, PERFETTO_INT64}};
static const struct perfetto_field fields_410[] = {{"crtc", 1, PERFETTO_INT32}, {"file", 2, PERFETTO_UINT64}, {"seq", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_411[] = {{"entity", 1, PERFETTO_UINT64}, {"fence", 2, PERFETTO_UINT64}, {"hw_job_count", 3, PERFETTO_INT32}, {"id", 4, PERFETTO_UINT64}, {"job_count", 5, PERFETTO_UINT32}, {"name", 6, PERFETTO_STRING}};
static const struct perfetto_field fields_412[] = {{"entity", 1, PERFETTO_UINT64}, {"fence", 2, PERFETTO_UINT64}, {"hw_job_count", 3, PERFETTO_INT32}, {"id", 4, PERFETTO_UINT64}, {"job_count", 5, PERFETTO_UINT32}, {"name", 6, PERFETTO_STRING}};
static const struct perfetto_field fields_413[] = {{"fence", 1, PERFETTO_UINT64}};
static const struct perfetto_field fields_414[] = {{"context", 1, PERFETTO_UINT32}, {"driver", 2, PERFETTO_STRING}, {"seqno", 3, PERFETTO_UINT32}, {"timeline", 4, PERFETTO_STRING}};
static const struct perfetto_field fields_415[] = {{"context", 1, PERFETTO_UINT32}, {"driver", 2, PERFETTO_STRING}, {"seqno", 3, PERFETTO_UINT32}, {"timeline", 4, PERFETTO_STRING}};
static const struct perfetto_field fields_416[] = {{"context", 1, PERFETTO_UINT32}, {"driver", 2, PERFETTO_STRING}, {"seqno", 3, PERFETTO_UINT32}, {"timeline", 4, PERFETTO_STRING}};
static const struct perfetto_field fields_417[] = {{"context", 1, PERFETTO_UINT32}, {"driver", 2, PERFETTO_STRING}, {"seqno", 3, PERFETTO_UINT32}, {"timeline", 4, PERFETTO_STRING}};
static const struct perfetto_field fields_418[] = {{"context", 1, PERFETTO_UINT32}, {"driver", 2, PERFETTO_STRING}, {"seqno", 3, PERFETTO_UINT32}, {"timeline", 4, PERFETTO_STRING}};
static const struct perfetto_field fields_419[] = {{"app_bio", 1, PERFETTO_UINT64}, {"app_brio", 2, PERFETTO_UINT64}, {"app_dio", 3, PERFETTO_UINT64}, {"app_drio", 4, PERFETTO_UINT64}, {"app_mio", 5, PERFETTO_UINT64}, {"app_mrio", 6, PERFETTO_UINT64}, {"app_rio", 7, PERFETTO_UINT64}, {"app_wio", 8, PERFETTO_UINT64}, {"dev", 9, PERFETTO_DEVICE}, {"fs_cdrio", 10, PERFETTO_UINT64}, {"fs_cp_dio", 11, PERFETTO_UINT64}, {"fs_cp_mio", 12, PERFETTO_UINT64}, {"fs_cp_nio", 13, PERFETTO_UINT64}, {"fs_dio", 14, PERFETTO_UINT64}, {"fs_discard", 15, PERFETTO_UINT64}, {"fs_drio", 16, PERFETTO_UINT64}, {"fs_gc_dio", 17, PERFETTO_UINT64}, {"fs_gc_nio", 18, PERFETTO_UINT64}, {"fs_gdrio", 19, PERFETTO_UINT64}, {"fs_mio", 20, PERFETTO_UINT64}, {"fs_mrio", 21, PERFETTO_UINT64}, {"fs_nio", 22, PERFETTO_UINT64}, {"fs_nrio", 23, PERFETTO_UINT64}};
static const struct perfetto_field fields_420[] = {{"d_rd_avg", 1, PERFETTO_UINT32}, {"d_rd_cnt", 2, PERFETTO_UINT32}, {"d_rd_peak", 3, PERFETTO_UINT32}, {"d_wr_as_avg", 4, PERFETTO_UINT32}, {"d_wr_as_cnt", 5, PERFETTO_UINT32}, {"d_wr_as_peak", 6, PERFETTO_UINT32}, {"d_wr_s_avg", 7, PERFETTO_UINT32}, {"d_wr_s_cnt", 8, PERFETTO_UINT32}, {"d_wr_s_peak", 9, PERFETTO_UINT32}, {"dev", 10, PERFETTO_DEVICE}, {"m_rd_avg", 11, PERFETTO_UINT32}, {"m_rd_cnt", 12, PERFETTO_UINT32}, {"m_rd_peak", 13, PERFETTO_UINT32}, {"m_wr_as_avg", 14, PERFETTO_UINT32}, {"m_wr_as_cnt", 15, PERFETTO_UINT32}, {"m_wr_as_peak", 16, PERFETTO_UINT32}, {"m_wr_s_avg", 17, PERFETTO_UINT32}, {"m_wr_s_cnt", 18, PERFETTO_UINT32}, {"m_wr_s_peak", 19, PERFETTO_UINT32}, {"n_rd_avg", 20, PERFETTO_UINT32}, {"n_rd_cnt", 21, PERFETTO_UINT32}, {"n_rd_peak", 22, PERFETTO_UINT32}, {"n_wr_as_avg", 23, PERFETTO_UINT32}, {"n_wr_as_cnt", 24, PERFETTO_UINT32}, {"n_wr_as_peak", 25, PERFETTO_UINT32}, {"n_wr_s_avg", 26, PERFETTO_UINT32}, {"n_wr_s_cnt", 27, PERFETTO_UINT32}, {"n_wr_s_peak", 28, PERFETTO_UINT32}};
static const struct perfetto_field fields_421[] = {{"active", 1, PERFETTO_INT32}, {"capacity", 2, PERFETTO_UINT64}, {"capacity_orig", 3, PERFETTO_UINT64}, {"cpu", 4, PERFETTO_UINT32}, {"cpu_importance", 5, PERFETTO_UINT64}, {"cpu_util", 6, PERFETTO_UINT64}, {"exit_lat", 7, PERFETTO_UINT32}, {"group_capacity", 8, PERFETTO_UINT64}, {"grp_overutilized", 9, PERFETTO_UINT32}, {"idle_cpu", 10, PERFETTO_UINT32}, {"nr_running", 11, PERFETTO_UINT32}, {"spare_cap", 12, PERFETTO_INT64}, {"task_fits", 13, PERFETTO_UINT32}, {"wake_group_util", 14, PERFETTO_UINT64}, {"wake_util", 15, PERFETTO_UINT64}};
static const struct perfetto_field fields_422[] = {{"bytesused", 1, PERFETTO_UINT32}, {"field", 2, PERFETTO_UINT32}, {"flags", 3, PERFETTO_UINT32}, {"index", 4, PERFETTO_UINT32}, {"minor", 5, PERFETTO_INT32}, {"sequence", 6, PERFETTO_UINT32}, {"timecode_flags", 7, PERFETTO_UINT32}, {"timecode_frames", 8, PERFETTO_UINT32}, {"timecode_hours", 9, PERFETTO_UINT32}, {"timecode_minutes", 10, PERFETTO_UINT32}, {"timecode_seconds", 11, PERFETTO_UINT32}, {"timecode_type", 12, PERFETTO_UINT32}, {"timecode_userbits0", 13, PERFETTO_UINT32}, {"timecode_userbits1", 14, PERFETTO_UINT32}, {"timecode_userbits2", 15, PERFETTO_UINT32}, {"timecode_userbits3", 16, PERFETTO_UINT32}, {"timestamp", 17, PERFETTO_INT64}, {"type", 18, PERFETTO_UINT32}};
static const struct perfetto_field fields_423[] = {{"bytesused", 1, PERFETTO_UINT32}, {"field", 2, PERFETTO_UINT32}, {"flags", 3, PERFETTO_UINT32}, {"index", 4, PERFETTO_UINT32}, {"minor", 5, PERFETTO_INT32}, {"sequence", 6, PERFETTO_UINT32}, {"timecode_flags", 7, PERFETTO_UINT32}, {"timecode_frames", 8, PERFETTO_UINT32}, {"timecode_hours", 9, PERFETTO_UINT32}, {"timecode_minutes", 10, PERFETTO_UINT32}, {"timecode_seconds", 11, PERFETTO_UINT32}, {"timecode_type", 12, PERFETTO_UINT32}, {"timecode_userbits0", 13, PERFETTO_UINT32}, {"timecode_userbits1", 14, PERFETTO_UINT32}, {"timecode_userbits2", 15, PERFETTO_UINT32}, {"timecode_userbits3", 16, PERFETTO_UINT32}, {"timestamp", 17, PERFETTO_INT64}, {"type", 18, PERFETTO_UINT32}};
static const struct perfetto_field fields_424[] = {{"field", 1, PERFETTO_UINT32}, {"flags", 2, PERFETTO_UINT32}, {"minor", 3, PERFETTO_INT32}, {"sequence", 4, PERFETTO_UINT32}, {"timecode_flags", 5, PERFETTO_UINT32}, {"timecode_frames", 6, PERFETTO_UINT32}, {"timecode_hours", 7, PERFETTO_UINT32}, {"timecode_minutes", 8, PERFETTO_UINT32}, {"timecode_seconds", 9, PERFETTO_UINT32}, {"timecode_type", 10, PERFETTO_UINT32}, {"timecode_userbits0", 11, PERFETTO_UINT32}, {"timecode_userbits1", 12, PERFETTO_UINT32}, {"timecode_userbits2", 13, PERFETTO_UINT32}, {"timecode_userbits3", 14, PERFETTO_UINT32}, {"timestamp", 15, PERFETTO_INT64}};
static const struct perfetto_field fields_425[] = {{"field", 1, PERFETTO_UINT32}, {"flags", 2, PERFETTO_UINT32}, {"minor", 3, PERFETTO_INT32}, {"sequence", 4, PERFETTO_UINT32}, {"timecode_flags", 5, PERFETTO_UINT32}, {"timecode_frames", 6, PERFETTO_UINT32}, {"timecode_hours", 7, PERFETTO_UINT32}, {"timecode_minutes", 8, PERFETTO_UINT32}, {"timecode_seconds", 9, PERFETTO_UINT32}, {"timecode_type", 10, PERFETTO_UINT32}, {"timecode_userbits0", 11, PERFETTO_UINT32}, {"timecode_userbits1", 12, PERFETTO_UINT32}, {"timecode_userbits2", 13, PERFETTO_UINT32}, {"timecode_userbits3", 14, PERFETTO_UINT32}, {"timestamp", 15, PERFETTO_INT64}};
static const struct perfetto_field fields_426[] = {{"field", 1, PERFETTO_UINT32}, {"flags", 2, PERFETTO_UINT32}, {"minor", 3, PERFETTO_INT32}, {"sequence", 4, PERFETTO_UINT32}, {"timecode_flags", 5, PERFETTO_UINT32}, {"timecode_frames", 6, PERFETTO_UINT32}, {"timecode_hours", 7, PERFETTO_UINT32}, {"timecode_minutes", 8, PERFETTO_UINT32}, {"timecode_seconds", 9, PERFETTO_UINT32}, {"timecode_type", 10, PERFETTO_UINT32}, {"timecode_userbits0", 11, PERFETTO_UINT32}, {"timecode_userbits1", 12, PERFETTO_UINT32}, {"timecode_userbits2", 13, PERFETTO_UINT32}, {"timecode_userbits3", 14, PERFETTO_UINT32}, {"timestamp", 15, PERFETTO_INT64}};
static const struct perfetto_field fields_427[] = {{"field", 1, PERFETTO_UINT32}, {"flags", 2, PERFETTO_UINT32}, {"minor", 3, PERFETTO_INT32}, {"sequence", 4, PERFETTO_UINT32}, {"timecode_flags", 5, PERFETTO_UINT32}, {"timecode_frames", 6, PERFETTO_UINT32}, {"timecode_hours", 7, PERFETTO_UINT32}, {"timecode_minutes", 8, PERFETTO_UINT32}, {"timecode_seconds", 9, PERFETTO_UINT32}, {"timecode_type", 10, PERFETTO_UINT32}, {"timecode_userbits0", 11, PERFETTO_UINT32}, {"timecode_userbits1", 12, PERFETTO_UINT32}, {"timecode_userbits2", 13, PERFETTO_UINT32}, {"timecode_userbits3", 14, PERFETTO_UINT32}, {"timestamp", 15, PERFETTO_INT64}};
static const struct perfetto_field fields_428[] = {{"header", 1, PERFETTO_UINT32}, {"payload", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_429[] = {{"cmd", 1, PERFETTO_UINT32}, {"rx_buf", 3, PERFETTO_BYTES}};
static const struct perfetto_field fields_430[] = {{"last", 1, PERFETTO_UINT32}, {"type", 3, PERFETTO_UINT32}, {"tx_buf", 4, PERFETTO_BYTES}};
static const struct perfetto_field fields_431[] = {{"bytes", 1, PERFETTO_INT32}, {"ino", 2, PERFETTO_UINT64}, {"offset", 3, PERFETTO_INT64}};
static const struct perfetto_field fields_432[] = {{"bytes", 1, PERFETTO_INT32}, {"cmdline", 2, PERFETTO_STRING}, {"i_size", 3, PERFETTO_INT64}, {"ino", 4, PERFETTO_UINT64}, {"offset", 5, PERFETTO_INT64}, {"pathbuf", 6, PERFETTO_STRING}, {"pid", 7, PERFETTO_INT32}};
static const struct perfetto_field fields_433[] = {{"bytes", 1, PERFETTO_INT32}, {"ino", 2, PERFETTO_UINT64}, {"offset", 3, PERFETTO_INT64}};
static const struct perfetto_field fields_434[] = {{"bytes", 1, PERFETTO_INT32}, {"cmdline", 2, PERFETTO_STRING}, {"i_size", 3, PERFETTO_INT64}, {"ino", 4, PERFETTO_UINT64}, {"offset", 5, PERFETTO_INT64}, {"pathbuf", 6, PERFETTO_STRING}, {"pid", 7, PERFETTO_INT32}};
static const struct perfetto_field fields_435[] = {{"bytes", 1, PERFETTO_INT32}, {"ino", 2, PERFETTO_UINT64}, {"offset", 3, PERFETTO_INT64}};
static const struct perfetto_field fields_436[] = {{"cmdline", 1, PERFETTO_STRING}, {"i_size", 2, PERFETTO_INT64}, {"ino", 3, PERFETTO_UINT64}, {"pathbuf", 4, PERFETTO_STRING}, {"pid", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_437[] = {{"depth", 1, PERFETTO_INT32}, {"func", 2, PERFETTO_SYMBOL}};
static const struct perfetto_field fields_438[] = {{"calltime", 1, PERFETTO_UINT64}, {"depth", 2, PERFETTO_INT32}, {"func", 3, PERFETTO_SYMBOL}, {"overrun", 4, PERFETTO_UINT64}, {"rettime", 5, PERFETTO_UINT64}};
static const struct perfetto_field fields_439[] = {{"stream_id", 1, PERFETTO_UINT32}, {"type", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_440[] = {{"stream_id", 1, PERFETTO_UINT32}, {"type", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_441[] = {{"data_size0", 1, PERFETTO_UINT32}, {"data_size1", 2, PERFETTO_UINT32}, {"data_size2", 3, PERFETTO_UINT32}, {"data_size3", 4, PERFETTO_UINT32}, {"queue_type", 5, PERFETTO_UINT32}, {"resource_id", 6, PERFETTO_INT32}, {"stream_id", 7, PERFETTO_INT32}, {"timestamp", 8, PERFETTO_UINT64}};
static const struct perfetto_field fields_442[] = {{"data_size0", 1, PERFETTO_UINT32}, {"data_size1", 2, PERFETTO_UINT32}, {"data_size2", 3, PERFETTO_UINT32}, {"data_size3", 4, PERFETTO_UINT32}, {"queue_type", 5, PERFETTO_UINT32}, {"resource_id", 6, PERFETTO_INT32}, {"stream_id", 7, PERFETTO_INT32}, {"timestamp", 8, PERFETTO_UINT64}};
static const struct perfetto_field fields_443[] = {{"cache_items", 1, PERFETTO_UINT64}, {"delta", 2, PERFETTO_UINT64}, {"gfp_flags", 3, PERFETTO_UINT32}, {"lru_pgs", 4, PERFETTO_UINT64}, {"nr_objects_to_shrink", 5, PERFETTO_INT64}, {"pgs_scanned", 6, PERFETTO_UINT64}, {"shr", 7, PERFETTO_UINT64}, {"shrink", 8, PERFETTO_UINT64}, {"total_scan", 9, PERFETTO_UINT64}, {"nid", 10, PERFETTO_INT32}, {"priority", 11, PERFETTO_INT32}};
static const struct perfetto_field fields_444[] = {{"new_scan", 1, PERFETTO_INT64}, {"retval", 2, PERFETTO_INT32}, {"shr", 3, PERFETTO_UINT64}, {"shrink", 4, PERFETTO_UINT64}, {"total_scan", 5, PERFETTO_INT64}, {"unused_scan", 6, PERFETTO_INT64}, {"nid", 7, PERFETTO_INT32}};
static const struct perfetto_field fields_445[] = {{"r0", 1, PERFETTO_UINT64}, {"r1", 2, PERFETTO_UINT64}, {"r2", 3, PERFETTO_UINT64}, {"r3", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_446[] = {{"ret", 1, PERFETTO_UINT64}};
static const struct perfetto_field fields_447[] = {{"r0", 1, PERFETTO_UINT64}, {"r1", 2, PERFETTO_UINT64}, {"r2", 3, PERFETTO_UINT64}, {"r3", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_448[] = {{"ret", 1, PERFETTO_INT64}};
static const struct perfetto_field fields_449[] = {{"len", 1, PERFETTO_UINT64}, {"lend", 2, PERFETTO_UINT32}, {"nents", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_450[] = {{"handle", 1, PERFETTO_UINT64}, {"len", 2, PERFETTO_UINT64}, {"lend", 3, PERFETTO_UINT32}, {"nents", 4, PERFETTO_UINT32}, {"ret", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_451[] = {{"id", 1, PERFETTO_UINT64}};
static const struct perfetto_field fields_452[] = {{"id", 1, PERFETTO_UINT64}, {"ret", 2, PERFETTO_INT32}};
static const struct perfetto_field fields_453[] = {{"irq", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_454[] = {{"chan", 1, PERFETTO_UINT32}, {"event_id", 2, PERFETTO_UINT32}, {"srv_name", 3, PERFETTO_STRING}};
static const struct perfetto_field fields_455[] = {{"chan", 1, PERFETTO_UINT32}, {"port", 2, PERFETTO_STRING}, {"state", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_456[] = {{"chan", 1, PERFETTO_UINT32}, {"err", 2, PERFETTO_INT32}, {"state", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_457[] = {{"buf_id", 1, PERFETTO_UINT64}, {"chan", 2, PERFETTO_UINT32}, {"kind_shm", 3, PERFETTO_INT32}, {"len_or_err", 4, PERFETTO_INT32}, {"shm_cnt", 5, PERFETTO_UINT64}, {"srv_name", 6, PERFETTO_STRING}};
static const struct perfetto_field fields_458[] = {{"chan", 1, PERFETTO_UINT32}, {"poll_mask", 2, PERFETTO_UINT32}, {"srv_name", 3, PERFETTO_STRING}};
static const struct perfetto_field fields_460[] = {{"chan", 1, PERFETTO_UINT32}, {"srv_name", 2, PERFETTO_STRING}};
static const struct perfetto_field fields_461[] = {{"buf_id", 1, PERFETTO_UINT64}, {"chan", 2, PERFETTO_UINT32}, {"len_or_err", 3, PERFETTO_INT32}, {"shm_cnt", 4, PERFETTO_UINT64}, {"srv_name", 5, PERFETTO_STRING}};
static const struct perfetto_field fields_462[] = {{"buf_id", 1, PERFETTO_UINT64}, {"chan", 2, PERFETTO_UINT32}, {"srv_name", 3, PERFETTO_STRING}};
static const struct perfetto_field fields_464[] = {{"arg1", 1, PERFETTO_UINT32}, {"arg2", 2, PERFETTO_UINT32}, {"arg3", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_465[] = {{"align", 1, PERFETTO_UINT32}, {"count", 2, PERFETTO_UINT32}, {"name", 3, PERFETTO_STRING}};
static const struct perfetto_field fields_466[] = {{"align", 1, PERFETTO_UINT32}, {"count", 2, PERFETTO_UINT32}, {"err_iso", 3, PERFETTO_UINT32}, {"err_mig", 4, PERFETTO_UINT32}, {"err_test", 5, PERFETTO_UINT32}, {"name", 6, PERFETTO_STRING}, {"nr_mapped", 7, PERFETTO_UINT64}, {"nr_migrated", 8, PERFETTO_UINT64}, {"nr_reclaimed", 9, PERFETTO_UINT64}, {"pfn", 10, PERFETTO_UINT64}};
static const struct perfetto_field fields_467[] = {{"lwis_name", 1, PERFETTO_STRING}, {"type", 2, PERFETTO_UINT32}, {"pid", 3, PERFETTO_INT32}, {"func_name", 4, PERFETTO_STRING}, {"value", 5, PERFETTO_INT64}};
static const struct perfetto_field fields_468[] = {{"ctx_id", 1, PERFETTO_UINT32}, {"dev", 2, PERFETTO_INT32}, {"fence_id", 3, PERFETTO_UINT64}, {"flags", 4, PERFETTO_UINT32}, {"name", 5, PERFETTO_STRING}, {"num_free", 6, PERFETTO_UINT32}, {"seqno", 7, PERFETTO_UINT32}, {"type", 8, PERFETTO_UINT32}, {"vq", 9, PERFETTO_UINT32}};
static const struct perfetto_field fields_469[] = {{"ctx_id", 1, PERFETTO_UINT32}, {"dev", 2, PERFETTO_INT32}, {"fence_id", 3, PERFETTO_UINT64}, {"flags", 4, PERFETTO_UINT32}, {"name", 5, PERFETTO_STRING}, {"num_free", 6, PERFETTO_UINT32}, {"seqno", 7, PERFETTO_UINT32}, {"type", 8, PERFETTO_UINT32}, {"vq", 9, PERFETTO_UINT32}};
static const struct perfetto_field fields_470[] = {{"id", 1, PERFETTO_UINT32}, {"info_val1", 2, PERFETTO_UINT64}, {"info_val2", 3, PERFETTO_UINT64}, {"kctx_id", 4, PERFETTO_UINT32}, {"kctx_tgid", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_471[] = {{"id", 1, PERFETTO_UINT32}, {"info_val1", 2, PERFETTO_UINT64}, {"info_val2", 3, PERFETTO_UINT64}, {"kctx_id", 4, PERFETTO_UINT32}, {"kctx_tgid", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_472[] = {{"id", 1, PERFETTO_UINT32}, {"info_val1", 2, PERFETTO_UINT64}, {"info_val2", 3, PERFETTO_UINT64}, {"kctx_id", 4, PERFETTO_UINT32}, {"kctx_tgid", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_473[] = {{"info_val1", 1, PERFETTO_UINT64}, {"info_val2", 2, PERFETTO_UINT64}, {"kctx_tgid", 3, PERFETTO_INT32}, {"kctx_id", 4, PERFETTO_UINT32}, {"id", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_474[] = {{"info_val1", 1, PERFETTO_UINT64}, {"info_val2", 2, PERFETTO_UINT64}, {"kctx_tgid", 3, PERFETTO_INT32}, {"kctx_id", 4, PERFETTO_UINT32}, {"id", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_475[] = {{"info_val1", 1, PERFETTO_UINT64}, {"info_val2", 2, PERFETTO_UINT64}, {"kctx_tgid", 3, PERFETTO_INT32}, {"kctx_id", 4, PERFETTO_UINT32}, {"id", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_478[] = {{"id", 1, PERFETTO_UINT32}, {"invalid", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_479[] = {{"id", 1, PERFETTO_UINT64}, {"forwarded", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_480[] = {{"esr", 1, PERFETTO_UINT64}, {"addr", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_481[] = {{"start", 1, PERFETTO_UINT32}};
static const struct perfetto_field fields_482[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_483[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_484[] = {{"pid", 1, PERFETTO_INT32}, {"trace_name", 2, PERFETTO_STRING}, {"trace_begin", 3, PERFETTO_UINT32}, {"trace_type", 4, PERFETTO_UINT32}, {"value", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_485[] = {{"cmd", 1, PERFETTO_UINT32}};
static const struct perfetto_field fields_486[] = {{"cmd", 1, PERFETTO_UINT32}};
static const struct perfetto_field fields_487[] = {{"old_pid", 1, PERFETTO_INT32}, {"new_pid", 2, PERFETTO_INT32}, {"cctr", 3, PERFETTO_UINT64}, {"ctr0", 4, PERFETTO_UINT64}, {"ctr1", 5, PERFETTO_UINT64}, {"ctr2", 6, PERFETTO_UINT64}, {"ctr3", 7, PERFETTO_UINT64}, {"lctr0", 8, PERFETTO_UINT32}, {"lctr1", 9, PERFETTO_UINT32}, {"ctr4", 10, PERFETTO_UINT64}, {"ctr5", 11, PERFETTO_UINT64}, {"prev_comm", 12, PERFETTO_STRING}, {"prev_pid", 13, PERFETTO_INT32}, {"cyc", 14, PERFETTO_UINT32}, {"inst", 15, PERFETTO_UINT32}, {"stallbm", 16, PERFETTO_UINT32}, {"l3dm", 17, PERFETTO_UINT32}, {"next_pid", 18, PERFETTO_INT32}, {"next_comm", 19, PERFETTO_STRING}, {"prev_state", 20, PERFETTO_INT64}, {"amu0", 21, PERFETTO_UINT64}, {"amu1", 22, PERFETTO_UINT64}, {"amu2", 23, PERFETTO_UINT64}};
static const struct perfetto_field fields_488[] = {{"gpu_id", 1, PERFETTO_UINT32}, {"uid", 2, PERFETTO_UINT32}, {"start_time_ns", 3, PERFETTO_UINT64}, {"end_time_ns", 4, PERFETTO_UINT64}, {"total_active_duration_ns", 5, PERFETTO_UINT64}};
static const struct perfetto_field fields_489[] = {{"name", 1, PERFETTO_STRING}, {"status", 2, PERFETTO_INT32}};
static const struct perfetto_field fields_490[] = {{"pid", 1, PERFETTO_INT32}, {"trace_name", 2, PERFETTO_STRING}, {"trace_begin", 3, PERFETTO_UINT32}, {"name", 4, PERFETTO_STRING}, {"type", 5, PERFETTO_UINT32}, {"value", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_491[] = {{"comm", 1, PERFETTO_STRING}, {"pid", 2, PERFETTO_INT32}, {"prio", 3, PERFETTO_INT32}, {"orig_cpu", 4, PERFETTO_INT32}, {"dest_cpu", 5, PERFETTO_INT32}, {"running", 6, PERFETTO_INT32}, {"load", 7, PERFETTO_UINT32}};
static const struct perfetto_field fields_492[] = {{"header", 1, PERFETTO_UINT32}, {"payload", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_493[] = {{"cmd", 1, PERFETTO_UINT32}, {"rx_buf", 3, PERFETTO_BYTES}};
static const struct perfetto_field fields_494[] = {{"type", 1, PERFETTO_UINT32}, {"last", 3, PERFETTO_UINT32}, {"delay_ms", 4, PERFETTO_UINT32}, {"tx_buf", 5, PERFETTO_BYTES}};
static const struct perfetto_field fields_495[] = {{"dev", 1, PERFETTO_DEVICE}, {"wait_ms", 2, PERFETTO_UINT32}, {"prefree", 3, PERFETTO_UINT32}, {"free", 4, PERFETTO_UINT32}};
static const struct perfetto_field fields_496[] = {{"dev", 1, PERFETTO_DEVICE}, {"sync", 2, PERFETTO_UINT32}, {"background", 3, PERFETTO_UINT32}, {"dirty_nodes", 4, PERFETTO_INT64}, {"dirty_dents", 5, PERFETTO_INT64}, {"dirty_imeta", 6, PERFETTO_INT64}, {"free_sec", 7, PERFETTO_UINT32}, {"free_seg", 8, PERFETTO_UINT32}, {"reserved_seg", 9, PERFETTO_INT32}, {"prefree_seg", 10, PERFETTO_UINT32}, {"gc_type", 11, PERFETTO_INT32}, {"no_bg_gc", 12, PERFETTO_UINT32}, {"nr_free_secs", 13, PERFETTO_UINT32}};
static const struct perfetto_field fields_497[] = {{"dev", 1, PERFETTO_DEVICE}, {"ret", 2, PERFETTO_INT32}, {"seg_freed", 3, PERFETTO_INT32}, {"sec_freed", 4, PERFETTO_INT32}, {"dirty_nodes", 5, PERFETTO_INT64}, {"dirty_dents", 6, PERFETTO_INT64}, {"dirty_imeta", 7, PERFETTO_INT64}, {"free_sec", 8, PERFETTO_UINT32}, {"free_seg", 9, PERFETTO_UINT32}, {"reserved_seg", 10, PERFETTO_INT32}, {"prefree_seg", 11, PERFETTO_UINT32}};
static const struct perfetto_field fields_498[] = {{"cid", 1, PERFETTO_INT32}, {"phys", 2, PERFETTO_UINT64}, {"size", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_499[] = {{"cid", 1, PERFETTO_INT32}, {"phys", 2, PERFETTO_UINT64}, {"size", 3, PERFETTO_UINT64}, {"attr", 4, PERFETTO_UINT64}, {"mflags", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_500[] = {{"cid", 1, PERFETTO_INT32}, {"phys", 2, PERFETTO_UINT64}, {"size", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_501[] = {{"cid", 1, PERFETTO_INT32}, {"fd", 2, PERFETTO_INT32}, {"phys", 3, PERFETTO_UINT64}, {"size", 4, PERFETTO_UINT64}, {"len", 5, PERFETTO_UINT64}, {"attr", 6, PERFETTO_UINT32}, {"mflags", 7, PERFETTO_INT32}};
static const struct perfetto_field fields_502[] = {{"event", 1, PERFETTO_STRING}, {"timestamp", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_503[] = {{"event", 1, PERFETTO_STRING}, {"timestamp", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_504[] = {{"device", 1, PERFETTO_STRING}, {"driver", 2, PERFETTO_STRING}, {"parent", 3, PERFETTO_STRING}, {"pm_ops", 4, PERFETTO_STRING}, {"event", 5, PERFETTO_INT32}};
static const struct perfetto_field fields_505[] = {{"device", 1, PERFETTO_STRING}, {"driver", 2, PERFETTO_STRING}, {"error", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_506[] = {{"tz_id", 1, PERFETTO_UINT32}, {"current_temp", 2, PERFETTO_UINT32}, {"ctrl_temp", 3, PERFETTO_UINT32}, {"cdev_state", 4, PERFETTO_UINT32}, {"pid_et_p", 5, PERFETTO_INT32}, {"pid_power_range", 6, PERFETTO_INT32}, {"pid_p", 7, PERFETTO_INT32}, {"pid_i", 8, PERFETTO_INT32}, {"k_p", 9, PERFETTO_INT32}, {"k_i", 10, PERFETTO_INT32}, {"timestamp", 11, PERFETTO_UINT64}};
static const struct perfetto_field fields_507[] = {{"tz_id", 1, PERFETTO_INT32}, {"current_temp", 2, PERFETTO_UINT32}, {"ctrl_temp", 3, PERFETTO_UINT32}, {"cdev_state", 4, PERFETTO_UINT32}, {"pid_et_p", 5, PERFETTO_INT32}, {"k_p", 6, PERFETTO_INT32}, {"k_i", 7, PERFETTO_INT32}};
static const struct perfetto_field fields_508[] = {{"cpu", 1, PERFETTO_UINT64}, {"freq", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_509[] = {{"gpu_freq", 1, PERFETTO_UINT32}, {"gpu_id", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_510[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_511[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_512[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_513[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_514[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_515[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_516[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_517[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_518[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_519[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_520[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_521[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_522[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_523[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_524[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_525[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_526[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_527[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_528[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_529[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_530[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_531[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_532[] = {{"kctx_tgid", 1, PERFETTO_INT32}, {"kctx_id", 2, PERFETTO_UINT32}, {"info_val", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_533[] = {{"id", 1, PERFETTO_INT32}, {"throttle", 2, PERFETTO_INT32}, {"cpu0_limit", 3, PERFETTO_INT32}, {"cpu1_limit", 4, PERFETTO_INT32}, {"cpu2_limit", 5, PERFETTO_INT32}, {"tpu_limit", 6, PERFETTO_INT32}, {"gpu_limit", 7, PERFETTO_INT32}, {"voltage", 8, PERFETTO_INT32}, {"capacity", 9, PERFETTO_INT32}};
static const struct perfetto_field fields_534[] = {{"id", 1, PERFETTO_UINT32}, {"timestamp", 2, PERFETTO_UINT32}, {"queued", 3, PERFETTO_UINT32}, {"flags", 4, PERFETTO_UINT32}, {"prio", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_535[] = {{"id", 1, PERFETTO_UINT32}, {"timestamp", 2, PERFETTO_UINT32}, {"inflight", 3, PERFETTO_INT64}, {"flags", 4, PERFETTO_UINT32}, {"ticks", 5, PERFETTO_UINT64}, {"secs", 6, PERFETTO_UINT64}, {"usecs", 7, PERFETTO_UINT64}, {"prio", 8, PERFETTO_INT32}, {"rb_id", 9, PERFETTO_INT32}, {"rptr", 10, PERFETTO_UINT32}, {"wptr", 11, PERFETTO_UINT32}, {"q_inflight", 12, PERFETTO_INT32}, {"dispatch_queue", 13, PERFETTO_INT32}};
static const struct perfetto_field fields_536[] = {{"id", 1, PERFETTO_UINT32}, {"timestamp", 2, PERFETTO_UINT32}, {"ticks", 3, PERFETTO_UINT64}, {"prio", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_537[] = {{"id", 1, PERFETTO_UINT32}, {"timestamp", 2, PERFETTO_UINT32}, {"inflight", 3, PERFETTO_INT64}, {"recovery", 4, PERFETTO_UINT32}, {"flags", 5, PERFETTO_UINT32}, {"start", 6, PERFETTO_UINT64}, {"retire", 7, PERFETTO_UINT64}, {"prio", 8, PERFETTO_INT32}, {"rb_id", 9, PERFETTO_INT32}, {"rptr", 10, PERFETTO_UINT32}, {"wptr", 11, PERFETTO_UINT32}, {"q_inflight", 12, PERFETTO_INT32}, {"fault_recovery", 13, PERFETTO_UINT64}, {"dispatch_queue", 14, PERFETTO_UINT32}, {"submitted_to_rb", 15, PERFETTO_UINT64}, {"retired_on_gmu", 16, PERFETTO_UINT64}, {"active", 17, PERFETTO_UINT64}};
static const struct perfetto_field fields_538[] = {{"whatever", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_539[] = {{"delta_nr_scanned", 1, PERFETTO_UINT64}, {"delta_nr_reclaimed", 2, PERFETTO_UINT64}, {"delta_nr_allocated", 3, PERFETTO_UINT64}, {"duration_ns", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_540[] = {{"pid", 1, PERFETTO_INT32}, {"cpu_affinity", 2, PERFETTO_UINT64}, {"task_util", 3, PERFETTO_UINT64}, {"uclamp_min", 4, PERFETTO_UINT64}, {"vruntime", 5, PERFETTO_UINT64}, {"sched_qos_user_defined_flag", 6, PERFETTO_UINT64}, {"rampup_multiplier", 7, PERFETTO_UINT32}, {"effect_rampup_multiplier", 8, PERFETTO_UINT32}, {"tag_nice", 9, PERFETTO_INT32}};
static const struct perfetto_field fields_541[] = {{"dev_name", 1, PERFETTO_STRING}, {"freq", 2, PERFETTO_UINT64}, {"prev_freq", 3, PERFETTO_UINT64}, {"busy_time", 4, PERFETTO_UINT64}, {"total_time", 5, PERFETTO_UINT64}};
static const struct perfetto_field fields_542[] = {{"name", 1, PERFETTO_STRING}, {"type", 2, PERFETTO_INT32}};
static const struct perfetto_field fields_543[] = {{"body", 1, PERFETTO_STRING}, {"value", 2, PERFETTO_UINT32}, {"timestamp", 3, PERFETTO_INT64}};
static const struct perfetto_field fields_544[] = {{"filename", 1, PERFETTO_STRING}, {"flags", 2, PERFETTO_INT32}, {"mode", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_545[] = {{"filename", 1, PERFETTO_STRING}};
static const struct perfetto_field fields_546[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"bytes", 4, PERFETTO_UINT32}, {"ioprio", 5, PERFETTO_UINT32}, {"rwbs", 6, PERFETTO_STRING}, {"comm", 7, PERFETTO_STRING}, {"cmd", 8, PERFETTO_STRING}};
static const struct perfetto_field fields_547[] = {{"dev", 1, PERFETTO_DEVICE}, {"sector", 2, PERFETTO_UINT64}, {"nr_sector", 3, PERFETTO_UINT32}, {"bytes", 4, PERFETTO_UINT32}, {"ioprio", 5, PERFETTO_UINT32}, {"rwbs", 6, PERFETTO_STRING}, {"comm", 7, PERFETTO_STRING}, {"cmd", 8, PERFETTO_STRING}};
static const struct perfetto_field fields_548[] = {{"change_ns", 1, PERFETTO_UINT64}, {"from_state", 2, PERFETTO_INT32}, {"to_state", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_549[] = {{"id", 1, PERFETTO_INT32}, {"frames_pending", 2, PERFETTO_INT32}, {"vsync_count", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_550[] = {{"id", 1, PERFETTO_INT32}, {"output_id", 2, PERFETTO_INT32}, {"enable", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_551[] = {{"hrtimer", 1, PERFETTO_ADDRESS}, {"function", 2, PERFETTO_SYMBOL}, {"expires", 3, PERFETTO_INT64}, {"softexpires", 4, PERFETTO_INT64}, {"mode", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_552[] = {{"hrtimer", 1, PERFETTO_ADDRESS}};
static const struct perfetto_field fields_553[] = {{"hrtimer", 1, PERFETTO_ADDRESS}, {"now", 2, PERFETTO_INT64}, {"function", 3, PERFETTO_SYMBOL}};
static const struct perfetto_field fields_554[] = {{"hrtimer", 1, PERFETTO_ADDRESS}};
static const struct perfetto_field fields_555[] = {{"timer", 1, PERFETTO_ADDRESS}, {"function", 2, PERFETTO_SYMBOL}, {"expires", 3, PERFETTO_UINT64}, {"now", 4, PERFETTO_UINT64}, {"deferrable", 5, PERFETTO_UINT32}, {"flags", 6, PERFETTO_UINT32}, {"bucket_expiry", 7, PERFETTO_UINT64}};
static const struct perfetto_field fields_556[] = {{"timer", 1, PERFETTO_ADDRESS}};
static const struct perfetto_field fields_557[] = {{"timer", 1, PERFETTO_ADDRESS}, {"now", 2, PERFETTO_UINT64}, {"function", 3, PERFETTO_SYMBOL}, {"baseclk", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_558[] = {{"timer", 1, PERFETTO_ADDRESS}};
static const struct perfetto_field fields_559[] = {{"vector", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_560[] = {{"vector", 1, PERFETTO_INT32}};
static const struct perfetto_field fields_561[] = {{"name", 1, PERFETTO_STRING}, {"req", 2, PERFETTO_UINT64}, {"actual", 3, PERFETTO_UINT32}, {"length", 4, PERFETTO_UINT32}, {"status", 5, PERFETTO_INT32}, {"zero", 6, PERFETTO_INT32}, {"short_not_ok", 7, PERFETTO_INT32}, {"no_interrupt", 8, PERFETTO_INT32}};
static const struct perfetto_field fields_562[] = {{"name", 1, PERFETTO_STRING}, {"trb", 2, PERFETTO_UINT64}, {"allocated", 3, PERFETTO_UINT32}, {"queued", 4, PERFETTO_UINT32}, {"bpl", 5, PERFETTO_UINT32}, {"bph", 6, PERFETTO_UINT32}, {"size", 7, PERFETTO_UINT32}, {"ctrl", 8, PERFETTO_UINT32}, {"type", 9, PERFETTO_UINT32}, {"enqueue", 10, PERFETTO_UINT32}, {"dequeue", 11, PERFETTO_UINT32}};
static const struct perfetto_field fields_563[] = {{"bRequestType", 1, PERFETTO_UINT32}, {"bRequest", 2, PERFETTO_UINT32}, {"wValue", 3, PERFETTO_UINT32}, {"wIndex", 4, PERFETTO_UINT32}, {"wLength", 5, PERFETTO_UINT32}, {"str", 6, PERFETTO_STRING}};
static const struct perfetto_field fields_564[] = {{"name", 1, PERFETTO_STRING}, {"req", 2, PERFETTO_UINT64}, {"actual", 3, PERFETTO_UINT32}, {"length", 4, PERFETTO_UINT32}, {"status", 5, PERFETTO_INT32}, {"zero", 6, PERFETTO_INT32}, {"short_not_ok", 7, PERFETTO_INT32}, {"no_interrupt", 8, PERFETTO_INT32}};
static const struct perfetto_field fields_565[] = {{"name", 1, PERFETTO_STRING}, {"req", 2, PERFETTO_UINT64}, {"actual", 3, PERFETTO_UINT32}, {"length", 4, PERFETTO_UINT32}, {"status", 5, PERFETTO_INT32}, {"zero", 6, PERFETTO_INT32}, {"short_not_ok", 7, PERFETTO_INT32}, {"no_interrupt", 8, PERFETTO_INT32}};
static const struct perfetto_field fields_566[] = {{"event", 1, PERFETTO_UINT32}, {"ep0state", 2, PERFETTO_UINT32}, {"str", 3, PERFETTO_STRING}};
static const struct perfetto_field fields_567[] = {{"name", 1, PERFETTO_STRING}, {"req", 2, PERFETTO_UINT64}, {"actual", 3, PERFETTO_UINT32}, {"length", 4, PERFETTO_UINT32}, {"status", 5, PERFETTO_INT32}, {"zero", 6, PERFETTO_INT32}, {"short_not_ok", 7, PERFETTO_INT32}, {"no_interrupt", 8, PERFETTO_INT32}};
static const struct perfetto_field fields_568[] = {{"name", 1, PERFETTO_STRING}, {"cmd", 2, PERFETTO_UINT32}, {"param0", 3, PERFETTO_UINT32}, {"param1", 4, PERFETTO_UINT32}, {"param2", 5, PERFETTO_UINT32}, {"cmd_status", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_569[] = {{"name", 1, PERFETTO_STRING}, {"maxpacket", 2, PERFETTO_UINT32}, {"maxpacket_limit", 3, PERFETTO_UINT32}, {"max_streams", 4, PERFETTO_UINT32}, {"maxburst", 5, PERFETTO_UINT32}, {"flags", 6, PERFETTO_UINT32}, {"direction", 7, PERFETTO_UINT32}, {"trb_enqueue", 8, PERFETTO_UINT32}, {"trb_dequeue", 9, PERFETTO_UINT32}};
static const struct perfetto_field fields_570[] = {{"name", 1, PERFETTO_STRING}, {"maxpacket", 2, PERFETTO_UINT32}, {"maxpacket_limit", 3, PERFETTO_UINT32}, {"max_streams", 4, PERFETTO_UINT32}, {"maxburst", 5, PERFETTO_UINT32}, {"flags", 6, PERFETTO_UINT32}, {"direction", 7, PERFETTO_UINT32}, {"trb_enqueue", 8, PERFETTO_UINT32}, {"trb_dequeue", 9, PERFETTO_UINT32}};
static const struct perfetto_field fields_571[] = {{"cmd", 1, PERFETTO_UINT32}, {"param", 2, PERFETTO_UINT32}, {"status", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_572[] = {{"name", 1, PERFETTO_STRING}, {"req", 2, PERFETTO_UINT64}, {"actual", 3, PERFETTO_UINT32}, {"length", 4, PERFETTO_UINT32}, {"status", 5, PERFETTO_INT32}, {"zero", 6, PERFETTO_INT32}, {"short_not_ok", 7, PERFETTO_INT32}, {"no_interrupt", 8, PERFETTO_INT32}};
static const struct perfetto_field fields_573[] = {{"name", 1, PERFETTO_STRING}, {"trb", 2, PERFETTO_UINT64}, {"allocated", 3, PERFETTO_UINT32}, {"queued", 4, PERFETTO_UINT32}, {"bpl", 5, PERFETTO_UINT32}, {"bph", 6, PERFETTO_UINT32}, {"size", 7, PERFETTO_UINT32}, {"ctrl", 8, PERFETTO_UINT32}, {"type", 9, PERFETTO_UINT32}, {"enqueue", 10, PERFETTO_UINT32}, {"dequeue", 11, PERFETTO_UINT32}};
static const struct perfetto_field fields_574[] = {{"base", 1, PERFETTO_UINT64}, {"offset", 2, PERFETTO_UINT32}, {"value", 3, PERFETTO_UINT32}, {"msg", 4, PERFETTO_STRING}};
static const struct perfetto_field fields_575[] = {{"base", 1, PERFETTO_UINT64}, {"offset", 2, PERFETTO_UINT32}, {"value", 3, PERFETTO_UINT32}, {"msg", 4, PERFETTO_STRING}};
static const struct perfetto_field fields_576[] = {{"name", 1, PERFETTO_STRING}, {"pfn", 2, PERFETTO_UINT64}, {"page", 3, PERFETTO_UINT64}, {"count", 4, PERFETTO_UINT64}, {"align", 5, PERFETTO_UINT32}, {"errorno", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_577[] = {{"start", 1, PERFETTO_UINT64}, {"end", 2, PERFETTO_UINT64}, {"nr_migrated", 3, PERFETTO_UINT64}, {"nr_reclaimed", 4, PERFETTO_UINT64}, {"nr_mapped", 5, PERFETTO_UINT64}, {"migratetype", 6, PERFETTO_INT32}};
static const struct perfetto_field fields_578[] = {{"func_id", 1, PERFETTO_UINT64}, {"res_a1", 2, PERFETTO_UINT64}, {"res_a2", 3, PERFETTO_UINT64}, {"res_a3", 4, PERFETTO_UINT64}, {"res_a4", 5, PERFETTO_UINT64}, {"handled", 6, PERFETTO_INT32}, {"err", 7, PERFETTO_INT32}};
static const struct perfetto_field fields_579[] = {{"rss", 1, PERFETTO_UINT64}, {"rss_delta", 2, PERFETTO_INT64}, {"i_ino", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_580[] = {{"from", 1, PERFETTO_UINT64}, {"to", 2, PERFETTO_UINT64}, {"prot", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_581[] = {{"count", 1, PERFETTO_UINT64}, {"was", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_582[] = {{"id", 1, PERFETTO_UINT32}, {"invalid", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_583[] = {{"id", 1, PERFETTO_UINT64}, {"forwarded", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_585[] = {{"from", 1, PERFETTO_UINT64}, {"to", 2, PERFETTO_UINT64}, {"prot", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_586[] = {{"count", 1, PERFETTO_UINT64}, {"was", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_587[] = {{"esr", 1, PERFETTO_UINT64}, {"addr", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_589[] = {{"map", 1, PERFETTO_UINT32}};
static const struct perfetto_field fields_590[] = {{"esr", 1, PERFETTO_UINT64}};
static const struct perfetto_field fields_591[] = {{"fence_context", 1, PERFETTO_UINT64}, {"fence_seqno", 2, PERFETTO_UINT64}, {"ctx", 3, PERFETTO_UINT64}, {"seqno", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_592[] = {{"fence_context", 1, PERFETTO_UINT64}, {"fence_seqno", 2, PERFETTO_UINT64}};
static const struct perfetto_field fields_593[] = {{"name", 1, PERFETTO_STRING}, {"job_count", 2, PERFETTO_UINT32}, {"hw_job_count", 3, PERFETTO_INT32}, {"dev", 4, PERFETTO_STRING}, {"fence_context", 5, PERFETTO_UINT64}, {"fence_seqno", 6, PERFETTO_UINT64}, {"client_id", 7, PERFETTO_UINT64}};
static const struct perfetto_field fields_594[] = {{"name", 1, PERFETTO_STRING}, {"job_count", 2, PERFETTO_UINT32}, {"hw_job_count", 3, PERFETTO_INT32}, {"dev", 4, PERFETTO_STRING}, {"fence_context", 5, PERFETTO_UINT64}, {"fence_seqno", 6, PERFETTO_UINT64}, {"client_id", 7, PERFETTO_UINT64}};
static const struct perfetto_field fields_595[] = {{"fence_context", 1, PERFETTO_UINT64}, {"fence_seqno", 2, PERFETTO_UINT64}, {"ctx", 3, PERFETTO_UINT64}, {"seqno", 4, PERFETTO_UINT64}};
static const struct perfetto_field fields_596[] = {{"timestamp", 1, PERFETTO_UINT64}, {"track_id", 2, PERFETTO_UINT32}, {"category", 3, PERFETTO_STRING}, {"name", 4, PERFETTO_STRING}, {"value", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_597[] = {{"host_no", 1, PERFETTO_UINT32}, {"channel", 2, PERFETTO_UINT32}, {"id", 3, PERFETTO_UINT32}, {"lun", 4, PERFETTO_UINT32}, {"rtn", 5, PERFETTO_INT32}, {"opcode", 6, PERFETTO_UINT32}, {"cmd_len", 7, PERFETTO_UINT32}, {"data_sglen", 8, PERFETTO_UINT32}, {"prot_sglen", 9, PERFETTO_UINT32}, {"prot_op", 10, PERFETTO_UINT32}, {"driver_tag", 12, PERFETTO_INT32}, {"scheduler_tag", 13, PERFETTO_INT32}, {"cmnd", 14, PERFETTO_BYTES}};
static const struct perfetto_field fields_598[] = {{"host_no", 1, PERFETTO_UINT32}, {"channel", 2, PERFETTO_UINT32}, {"id", 3, PERFETTO_UINT32}, {"lun", 4, PERFETTO_UINT32}, {"result", 5, PERFETTO_INT32}, {"opcode", 6, PERFETTO_UINT32}, {"cmd_len", 7, PERFETTO_UINT32}, {"data_sglen", 8, PERFETTO_UINT32}, {"prot_sglen", 9, PERFETTO_UINT32}, {"prot_op", 10, PERFETTO_UINT32}, {"driver_tag", 12, PERFETTO_INT32}, {"scheduler_tag", 13, PERFETTO_INT32}, {"sense_key", 14, PERFETTO_UINT32}, {"asc", 15, PERFETTO_UINT32}, {"ascq", 16, PERFETTO_UINT32}, {"cmnd", 17, PERFETTO_BYTES}};
static const struct perfetto_field fields_599[] = {{"host_no", 1, PERFETTO_UINT32}};
static const struct perfetto_field fields_600[] = {{"timestamp", 1, PERFETTO_UINT64}, {"track_id", 2, PERFETTO_UINT32}, {"category", 3, PERFETTO_STRING}, {"name", 4, PERFETTO_STRING}, {"begin", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_601[] = {{"old_state", 1, PERFETTO_INT32}, {"new_state", 2, PERFETTO_INT32}};
static const struct perfetto_field fields_602[] = {{"panel_index", 1, PERFETTO_INT32}, {"collision_cnt", 2, PERFETTO_UINT32}};
static const struct perfetto_field fields_603[] = {{"dev", 1, PERFETTO_DEVICE}, {"comm", 2, PERFETTO_STRING}, {"pid", 3, PERFETTO_INT32}, {"prio", 4, PERFETTO_INT32}, {"ioprio_class", 5, PERFETTO_INT32}, {"ioprio_data", 6, PERFETTO_INT32}, {"lock_name", 7, PERFETTO_UINT32}, {"is_write", 8, PERFETTO_UINT32}, {"total_time", 9, PERFETTO_UINT64}, {"running_time", 10, PERFETTO_UINT64}, {"runnable_time", 11, PERFETTO_UINT64}, {"io_sleep_time", 12, PERFETTO_UINT64}, {"other_time", 13, PERFETTO_UINT64}};
static const struct perfetto_field fields_604[] = {{"comm", 1, PERFETTO_STRING}, {"pid", 2, PERFETTO_INT32}, {"group", 3, PERFETTO_STRING}, {"group_num", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_605[] = {{"display_id", 1, PERFETTO_INT32}, {"output_id", 2, PERFETTO_UINT32}, {"frames_pending", 3, PERFETTO_INT32}, {"te_count", 4, PERFETTO_INT32}, {"during_disable", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_606[] = {{"display_id", 1, PERFETTO_INT32}, {"output_id", 2, PERFETTO_UINT32}, {"frames_pending", 3, PERFETTO_INT32}, {"te_count", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_607[] = {{"order", 1, PERFETTO_INT32}, {"may_writepage", 2, PERFETTO_INT32}, {"gfp_flags", 3, PERFETTO_UINT64}};
static const struct perfetto_field fields_608[] = {{"nr_reclaimed", 1, PERFETTO_UINT64}};
static const struct perfetto_field fields_609[] = {{"display_id", 1, PERFETTO_INT32}, {"output_id", 2, PERFETTO_UINT32}, {"frames_pending", 3, PERFETTO_INT32}, {"te_count", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_610[] = {{"display_id", 1, PERFETTO_INT32}, {"output_id", 2, PERFETTO_UINT32}, {"frames_pending", 3, PERFETTO_INT32}, {"te_count", 4, PERFETTO_INT32}};
static const struct perfetto_field fields_611[] = {{"panel_index", 1, PERFETTO_INT32}, {"hbm", 2, PERFETTO_UINT32}, {"irc", 3, PERFETTO_UINT32}, {"h_pwm", 4, PERFETTO_UINT32}, {"fi_auto", 5, PERFETTO_UINT32}, {"fi_manual", 6, PERFETTO_UINT32}, {"early_exit", 7, PERFETTO_UINT32}, {"min_rr", 8, PERFETTO_UINT32}, {"max_rr", 9, PERFETTO_UINT32}, {"te_freq", 10, PERFETTO_UINT32}};
static const struct perfetto_field fields_612[] = {{"panel_index", 1, PERFETTO_INT32}, {"vrr", 2, PERFETTO_UINT32}, {"min_rr", 3, PERFETTO_UINT32}, {"max_rr", 4, PERFETTO_UINT32}, {"te_freq", 5, PERFETTO_UINT32}};
static const struct perfetto_field fields_613[] = {{"id", 1, PERFETTO_INT32}, {"frames_pending", 2, PERFETTO_INT32}, {"vsync_count", 3, PERFETTO_INT32}};
static const struct perfetto_field fields_614[] = {{"cpu_id", 1, PERFETTO_UINT32}, {"state", 2, PERFETTO_UINT32}, {"s2idle", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_615[] = {{"cpu_id", 1, PERFETTO_UINT32}, {"state", 2, PERFETTO_UINT32}, {"s2idle", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_616[] = {{"irq", 1, PERFETTO_INT32}, {"latency", 2, PERFETTO_UINT32}, {"count", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_617[] = {{"vec_nr", 1, PERFETTO_INT32}, {"latency", 2, PERFETTO_UINT32}, {"count", 3, PERFETTO_UINT32}};
static const struct perfetto_field fields_618[] = {{"track_event_type", 1, PERFETTO_UINT32}, {"slice_name", 2, PERFETTO_STRING}};
static const struct perfetto_field fields_619[] = {{"track_name", 1, PERFETTO_STRING}, {"counter_value", 2, PERFETTO_INT32}};
static const struct perfetto_type types[] = {
    {"ftrace/print", 3, 2, fields_3},
    {"sched/sched_switch", 4, 7, fields_4},
    {"power/cpu_frequency", 11, 2, fields_11},
    {"power/cpu_frequency_limits", 12, 3, fields_12},
    {"power/cpu_idle", 13, 2, fields_13},
    {"power/clock_enable", 14, 3, fields_14},
    {"power/clock_disable", 15, 3, fields_15},
    {"power/clock_set_rate", 16, 3, fields_16},
    {"sched/sched_wakeup", 17, 5, fields_17},
    {"sched/sched_blocked_reason", 18, 3, fields_18},
    {"sched/sched_cpu_hotplug", 19, 3, fields_19},
    {"sched/sched_waking", 20, 5, fields_20},
    {"ipi/ipi_entry", 21, 1, fields_21},
    {"ipi/ipi_exit", 22, 1, fields_22},
    {"ipi/ipi_raise", 23, 2, fields_23},
    {"irq/softirq_entry", 24, 1, fields_24},
    {"irq/softirq_exit", 25, 1, fields_25},
    {"irq/softirq_raise", 26, 1, fields_26},
    {"i2c/i2c_read", 27, 5, fields_27},
    {"i2c/i2c_write", 28, 6, fields_28},
    {"i2c/i2c_result", 29, 3, fields_29},
    {"i2c/i2c_reply", 30, 6, fields_30},
    {"i2c/smbus_read", 31, 5, fields_31},
    {"i2c/smbus_write", 32, 6, fields_32},
    {"i2c/smbus_result", 33, 7, fields_33},
    {"i2c/smbus_reply", 34, 6, fields_34},
    {"lowmemorykiller/lowmemory_kill", 35, 5, fields_35},
    {"irq/irq_handler_entry", 36, 3, fields_36},
    {"irq/irq_handler_exit", 37, 2, fields_37},
    {"sync/sync_pt", 38, 2, fields_38},
    {"sync/sync_timeline", 39, 2, fields_39},
    {"sync/sync_wait", 40, 3, fields_40},
    {"ext4/ext4_da_write_begin", 41, 5, fields_41},
    {"ext4/ext4_da_write_end", 42, 5, fields_42},
    {"ext4/ext4_sync_file_enter", 43, 4, fields_43},
    {"ext4/ext4_sync_file_exit", 44, 3, fields_44},
    {"block/block_rq_issue", 45, 7, fields_45},
    {"vmscan/mm_vmscan_direct_reclaim_begin", 46, 3, fields_46},
    {"vmscan/mm_vmscan_direct_reclaim_end", 47, 1, fields_47},
    {"vmscan/mm_vmscan_kswapd_wake", 48, 3, fields_48},
    {"vmscan/mm_vmscan_kswapd_sleep", 49, 1, fields_49},
    {"binder/binder_transaction", 50, 7, fields_50},
    {"binder/binder_transaction_received", 51, 1, fields_51},
    {"binder/binder_set_priority", 52, 5, fields_52},
    {"binder/binder_lock", 53, 1, fields_53},
    {"binder/binder_locked", 54, 1, fields_54},
    {"binder/binder_unlock", 55, 1, fields_55},
    {"workqueue/workqueue_activate_work", 56, 2, fields_56},
    {"workqueue/workqueue_execute_end", 57, 2, fields_57},
    {"workqueue/workqueue_execute_start", 58, 2, fields_58},
    {"workqueue/workqueue_queue_work", 59, 5, fields_59},
    {"regulator/regulator_disable", 60, 1, fields_60},
    {"regulator/regulator_disable_complete", 61, 1, fields_61},
    {"regulator/regulator_enable", 62, 1, fields_62},
    {"regulator/regulator_enable_complete", 63, 1, fields_63},
    {"regulator/regulator_enable_delay", 64, 1, fields_64},
    {"regulator/regulator_set_voltage", 65, 3, fields_65},
    {"regulator/regulator_set_voltage_complete", 66, 2, fields_66},
    {"cgroup/cgroup_attach_task", 67, 7, fields_67},
    {"cgroup/cgroup_mkdir", 68, 5, fields_68},
    {"cgroup/cgroup_remount", 69, 3, fields_69},
    {"cgroup/cgroup_rmdir", 70, 5, fields_70},
    {"cgroup/cgroup_transfer_tasks", 71, 7, fields_71},
    {"cgroup/cgroup_destroy_root", 72, 3, fields_72},
    {"cgroup/cgroup_release", 73, 5, fields_73},
    {"cgroup/cgroup_rename", 74, 5, fields_74},
    {"cgroup/cgroup_setup_root", 75, 3, fields_75},
    {"mdss/mdp_cmd_kickoff", 76, 2, fields_76},
    {"mdss/mdp_commit", 77, 4, fields_77},
    {"mdss/mdp_perf_set_ot", 78, 4, fields_78},
    {"mdss/mdp_sspp_change", 79, 16, fields_79},
    {"mdss/tracing_mark_write", 80, 3, fields_80},
    {"mdss/mdp_cmd_pingpong_done", 81, 4, fields_81},
    {"mdss/mdp_compare_bw", 82, 8, fields_82},
    {"mdss/mdp_perf_set_panic_luts", 83, 5, fields_83},
    {"mdss/mdp_sspp_set", 84, 16, fields_84},
    {"mdss/mdp_cmd_readptr_done", 85, 2, fields_85},
    {"mdss/mdp_misr_crc", 86, 3, fields_86},
    {"mdss/mdp_perf_set_qos_luts", 87, 7, fields_87},
    {"mdss/mdp_trace_counter", 88, 3, fields_88},
    {"mdss/mdp_cmd_release_bw", 89, 1, fields_89},
    {"mdss/mdp_mixer_update", 90, 1, fields_90},
    {"mdss/mdp_perf_set_wm_levels", 91, 8, fields_91},
    {"mdss/mdp_video_underrun_done", 92, 2, fields_92},
    {"mdss/mdp_cmd_wait_pingpong", 93, 2, fields_93},
    {"mdss/mdp_perf_prefill_calc", 94, 10, fields_94},
    {"mdss/mdp_perf_update_bus", 95, 3, fields_95},
    {"mdss/rotator_bw_ao_as_context", 96, 1, fields_96},
    {"filemap/mm_filemap_add_to_page_cache", 97, 5, fields_97},
    {"filemap/mm_filemap_delete_from_page_cache", 98, 5, fields_98},
    {"compaction/mm_compaction_begin", 99, 5, fields_99},
    {"compaction/mm_compaction_defer_compaction", 100, 6, fields_100},
    {"compaction/mm_compaction_deferred", 101, 6, fields_101},
    {"compaction/mm_compaction_defer_reset", 102, 6, fields_102},
    {"compaction/mm_compaction_end", 103, 6, fields_103},
    {"compaction/mm_compaction_finished", 104, 4, fields_104},
    {"compaction/mm_compaction_isolate_freepages", 105, 4, fields_105},
    {"compaction/mm_compaction_isolate_migratepages", 106, 4, fields_106},
    {"compaction/mm_compaction_kcompactd_sleep", 107, 1, fields_107},
    {"compaction/mm_compaction_kcompactd_wake", 108, 4, fields_108},
    {"compaction/mm_compaction_migratepages", 109, 2, fields_109},
    {"compaction/mm_compaction_suitable", 110, 4, fields_110},
    {"compaction/mm_compaction_try_to_compact_pages", 111, 4, fields_111},
    {"compaction/mm_compaction_wakeup_kcompactd", 112, 4, fields_112},
    {"power/suspend_resume", 113, 3, fields_113},
    {"sched/sched_wakeup_new", 114, 5, fields_114},
    {"block/block_bio_backmerge", 115, 5, fields_115},
    {"block/block_bio_bounce", 116, 5, fields_116},
    {"block/block_bio_complete", 117, 5, fields_117},
    {"block/block_bio_frontmerge", 118, 5, fields_118},
    {"block/block_bio_queue", 119, 5, fields_119},
    {"block/block_bio_remap", 120, 6, fields_120},
    {"block/block_dirty_buffer", 121, 3, fields_121},
    {"block/block_getrq", 122, 5, fields_122},
    {"block/block_plug", 123, 1, fields_123},
    {"block/block_rq_abort", 124, 6, fields_124},
    {"block/block_rq_complete", 125, 7, fields_125},
    {"block/block_rq_insert", 126, 7, fields_126},
    {"block/block_rq_remap", 128, 7, fields_128},
    {"block/block_rq_requeue", 129, 6, fields_129},
    {"block/block_sleeprq", 130, 5, fields_130},
    {"block/block_split", 131, 5, fields_131},
    {"block/block_touch_buffer", 132, 3, fields_132},
    {"block/block_unplug", 133, 2, fields_133},
    {"ext4/ext4_alloc_da_blocks", 134, 4, fields_134},
    {"ext4/ext4_allocate_blocks", 135, 11, fields_135},
    {"ext4/ext4_allocate_inode", 136, 4, fields_136},
    {"ext4/ext4_begin_ordered_truncate", 137, 3, fields_137},
    {"ext4/ext4_collapse_range", 138, 4, fields_138},
    {"ext4/ext4_da_release_space", 139, 8, fields_139},
    {"ext4/ext4_da_reserve_space", 140, 7, fields_140},
    {"ext4/ext4_da_update_reserve_space", 141, 9, fields_141},
    {"ext4/ext4_da_write_pages", 142, 10, fields_142},
    {"ext4/ext4_da_write_pages_extent", 143, 5, fields_143},
    {"ext4/ext4_direct_IO_enter", 144, 5, fields_144},
    {"ext4/ext4_direct_IO_exit", 145, 6, fields_145},
    {"ext4/ext4_discard_blocks", 146, 3, fields_146},
    {"ext4/ext4_discard_preallocations", 147, 4, fields_147},
    {"ext4/ext4_drop_inode", 148, 3, fields_148},
    {"ext4/ext4_es_cache_extent", 149, 6, fields_149},
    {"ext4/ext4_es_find_delayed_extent_range_enter", 150, 3, fields_150},
    {"ext4/ext4_es_find_delayed_extent_range_exit", 151, 6, fields_151},
    {"ext4/ext4_es_insert_extent", 152, 6, fields_152},
    {"ext4/ext4_es_lookup_extent_enter", 153, 3, fields_153},
    {"ext4/ext4_es_lookup_extent_exit", 154, 7, fields_154},
    {"ext4/ext4_es_remove_extent", 155, 4, fields_155},
    {"ext4/ext4_es_shrink", 156, 5, fields_156},
    {"ext4/ext4_es_shrink_count", 157, 3, fields_157},
    {"ext4/ext4_es_shrink_scan_enter", 158, 3, fields_158},
    {"ext4/ext4_es_shrink_scan_exit", 159, 3, fields_159},
    {"ext4/ext4_evict_inode", 160, 3, fields_160},
    {"ext4/ext4_ext_convert_to_initialized_enter", 161, 7, fields_161},
    {"ext4/ext4_ext_convert_to_initialized_fastpath", 162, 10, fields_162},
    {"ext4/ext4_ext_handle_unwritten_extents", 163, 8, fields_163},
    {"ext4/ext4_ext_in_cache", 164, 4, fields_164},
    {"ext4/ext4_ext_load_extent", 165, 4, fields_165},
    {"ext4/ext4_ext_map_blocks_enter", 166, 5, fields_166},
    {"ext4/ext4_ext_map_blocks_exit", 167, 8, fields_167},
    {"ext4/ext4_ext_put_in_cache", 168, 5, fields_168},
    {"ext4/ext4_ext_remove_space", 169, 5, fields_169},
    {"ext4/ext4_ext_remove_space_done", 170, 10, fields_170},
    {"ext4/ext4_ext_rm_idx", 171, 3, fields_171},
    {"ext4/ext4_ext_rm_leaf", 172, 10, fields_172},
    {"ext4/ext4_ext_show_extent", 173, 5, fields_173},
    {"ext4/ext4_fallocate_enter", 174, 6, fields_174},
    {"ext4/ext4_fallocate_exit", 175, 5, fields_175},
    {"ext4/ext4_find_delalloc_range", 176, 7, fields_176},
    {"ext4/ext4_forget", 177, 5, fields_177},
    {"ext4/ext4_free_blocks", 178, 6, fields_178},
    {"ext4/ext4_free_inode", 179, 6, fields_179},
    {"ext4/ext4_get_implied_cluster_alloc_exit", 180, 6, fields_180},
    {"ext4/ext4_get_reserved_cluster_alloc", 181, 4, fields_181},
    {"ext4/ext4_ind_map_blocks_enter", 182, 5, fields_182},
    {"ext4/ext4_ind_map_blocks_exit", 183, 8, fields_183},
    {"ext4/ext4_insert_range", 184, 4, fields_184},
    {"ext4/ext4_invalidatepage", 185, 5, fields_185},
    {"ext4/ext4_journal_start", 186, 6, fields_186},
    {"ext4/ext4_journal_start_reserved", 187, 3, fields_187},
    {"ext4/ext4_journalled_invalidatepage", 188, 5, fields_188},
    {"ext4/ext4_journalled_write_end", 189, 5, fields_189},
    {"ext4/ext4_load_inode", 190, 2, fields_190},
    {"ext4/ext4_load_inode_bitmap", 191, 2, fields_191},
    {"ext4/ext4_mark_inode_dirty", 192, 3, fields_192},
    {"ext4/ext4_mb_bitmap_load", 193, 2, fields_193},
    {"ext4/ext4_mb_buddy_bitmap_load", 194, 2, fields_194},
    {"ext4/ext4_mb_discard_preallocations", 195, 2, fields_195},
    {"ext4/ext4_mb_new_group_pa", 196, 5, fields_196},
    {"ext4/ext4_mb_new_inode_pa", 197, 5, fields_197},
    {"ext4/ext4_mb_release_group_pa", 198, 3, fields_198},
    {"ext4/ext4_mb_release_inode_pa", 199, 4, fields_199},
    {"ext4/ext4_mballoc_alloc", 200, 20, fields_200},
    {"ext4/ext4_mballoc_discard", 201, 5, fields_201},
    {"ext4/ext4_mballoc_free", 202, 5, fields_202},
    {"ext4/ext4_mballoc_prealloc", 203, 10, fields_203},
    {"ext4/ext4_other_inode_update_time", 204, 6, fields_204},
    {"ext4/ext4_punch_hole", 205, 5, fields_205},
    {"ext4/ext4_read_block_bitmap_load", 206, 3, fields_206},
    {"ext4/ext4_readpage", 207, 3, fields_207},
    {"ext4/ext4_releasepage", 208, 3, fields_208},
    {"ext4/ext4_remove_blocks", 209, 11, fields_209},
    {"ext4/ext4_request_blocks", 210, 10, fields_210},
    {"ext4/ext4_request_inode", 211, 3, fields_211},
    {"ext4/ext4_sync_fs", 212, 2, fields_212},
    {"ext4/ext4_trim_all_free", 213, 5, fields_213},
    {"ext4/ext4_trim_extent", 214, 5, fields_214},
    {"ext4/ext4_truncate_enter", 215, 3, fields_215},
    {"ext4/ext4_truncate_exit", 216, 3, fields_216},
    {"ext4/ext4_unlink_enter", 217, 4, fields_217},
    {"ext4/ext4_unlink_exit", 218, 3, fields_218},
    {"ext4/ext4_write_begin", 219, 5, fields_219},
    {"ext4/ext4_write_end", 230, 5, fields_230},
    {"ext4/ext4_writepage", 231, 3, fields_231},
    {"ext4/ext4_writepages", 232, 10, fields_232},
    {"ext4/ext4_writepages_result", 233, 7, fields_233},
    {"ext4/ext4_zero_range", 234, 5, fields_234},
    {"task/task_newtask", 235, 4, fields_235},
    {"task/task_rename", 236, 4, fields_236},
    {"sched/sched_process_exec", 237, 3, fields_237},
    {"sched/sched_process_exit", 238, 4, fields_238},
    {"sched/sched_process_fork", 239, 4, fields_239},
    {"sched/sched_process_free", 240, 3, fields_240},
    {"sched/sched_process_hang", 241, 2, fields_241},
    {"sched/sched_process_wait", 242, 3, fields_242},
    {"f2fs/f2fs_do_submit_bio", 243, 5, fields_243},
    {"f2fs/f2fs_evict_inode", 244, 8, fields_244},
    {"f2fs/f2fs_fallocate", 245, 8, fields_245},
    {"f2fs/f2fs_get_data_block", 246, 6, fields_246},
    {"f2fs/f2fs_get_victim", 247, 11, fields_247},
    {"f2fs/f2fs_iget", 248, 8, fields_248},
    {"f2fs/f2fs_iget_exit", 249, 3, fields_249},
    {"f2fs/f2fs_new_inode", 250, 3, fields_250},
    {"f2fs/f2fs_readpage", 251, 8, fields_251},
    {"f2fs/f2fs_reserve_new_block", 252, 3, fields_252},
    {"f2fs/f2fs_set_page_dirty", 253, 7, fields_253},
    {"f2fs/f2fs_submit_write_page", 254, 5, fields_254},
    {"f2fs/f2fs_sync_file_enter", 255, 8, fields_255},
    {"f2fs/f2fs_sync_file_exit", 256, 6, fields_256},
    {"f2fs/f2fs_sync_fs", 257, 3, fields_257},
    {"f2fs/f2fs_truncate", 258, 8, fields_258},
    {"f2fs/f2fs_truncate_blocks_enter", 259, 5, fields_259},
    {"f2fs/f2fs_truncate_blocks_exit", 260, 3, fields_260},
    {"f2fs/f2fs_truncate_data_blocks_range", 261, 5, fields_261},
    {"f2fs/f2fs_truncate_inode_blocks_enter", 262, 5, fields_262},
    {"f2fs/f2fs_truncate_inode_blocks_exit", 263, 3, fields_263},
    {"f2fs/f2fs_truncate_node", 264, 4, fields_264},
    {"f2fs/f2fs_truncate_nodes_enter", 265, 4, fields_265},
    {"f2fs/f2fs_truncate_nodes_exit", 266, 3, fields_266},
    {"f2fs/f2fs_truncate_partial_nodes", 267, 5, fields_267},
    {"f2fs/f2fs_unlink_enter", 268, 5, fields_268},
    {"f2fs/f2fs_unlink_exit", 269, 3, fields_269},
    {"f2fs/f2fs_vm_page_mkwrite", 270, 7, fields_270},
    {"f2fs/f2fs_write_begin", 271, 5, fields_271},
    {"f2fs/f2fs_write_checkpoint", 272, 5, fields_272},
    {"f2fs/f2fs_write_end", 273, 5, fields_273},
    {"kmem/alloc_pages_iommu_end", 274, 2, fields_274},
    {"kmem/alloc_pages_iommu_fail", 275, 2, fields_275},
    {"kmem/alloc_pages_iommu_start", 276, 2, fields_276},
    {"kmem/alloc_pages_sys_end", 277, 2, fields_277},
    {"kmem/alloc_pages_sys_fail", 278, 2, fields_278},
    {"kmem/alloc_pages_sys_start", 279, 2, fields_279},
    {"kmem/dma_alloc_contiguous_retry", 280, 1, fields_280},
    {"kmem/iommu_map_range", 281, 4, fields_281},
    {"kmem/iommu_sec_ptbl_map_range_end", 282, 5, fields_282},
    {"kmem/iommu_sec_ptbl_map_range_start", 283, 5, fields_283},
    {"kmem/ion_alloc_buffer_end", 284, 5, fields_284},
    {"kmem/ion_alloc_buffer_fail", 285, 6, fields_285},
    {"kmem/ion_alloc_buffer_fallback", 286, 6, fields_286},
    {"kmem/ion_alloc_buffer_start", 287, 5, fields_287},
    {"kmem/ion_cp_alloc_retry", 288, 1, fields_288},
    {"kmem/ion_cp_secure_buffer_end", 289, 4, fields_289},
    {"kmem/ion_cp_secure_buffer_start", 290, 4, fields_290},
    {"kmem/ion_prefetching", 291, 1, fields_291},
    {"kmem/ion_secure_cma_add_to_pool_end", 292, 3, fields_292},
    {"kmem/ion_secure_cma_add_to_pool_start", 293, 3, fields_293},
    {"kmem/ion_secure_cma_allocate_end", 294, 4, fields_294},
    {"kmem/ion_secure_cma_allocate_start", 295, 4, fields_295},
    {"kmem/ion_secure_cma_shrink_pool_end", 296, 2, fields_296},
    {"kmem/ion_secure_cma_shrink_pool_start", 297, 2, fields_297},
    {"kmem/kfree", 298, 2, fields_298},
    {"kmem/kmalloc", 299, 5, fields_299},
    {"kmem/kmalloc_node", 300, 6, fields_300},
    {"kmem/kmem_cache_alloc", 301, 5, fields_301},
    {"kmem/kmem_cache_alloc_node", 302, 6, fields_302},
    {"kmem/kmem_cache_free", 303, 2, fields_303},
    {"kmem/migrate_pages_end", 304, 1, fields_304},
    {"kmem/migrate_pages_start", 305, 1, fields_305},
    {"kmem/migrate_retry", 306, 1, fields_306},
    {"kmem/mm_page_alloc", 307, 5, fields_307},
    {"kmem/mm_page_alloc_extfrag", 308, 7, fields_308},
    {"kmem/mm_page_alloc_zone_locked", 309, 4, fields_309},
    {"kmem/mm_page_free", 310, 3, fields_310},
    {"kmem/mm_page_free_batched", 311, 3, fields_311},
    {"kmem/mm_page_pcpu_drain", 312, 4, fields_312},
    {"kmem/rss_stat", 313, 4, fields_313},
    {"kmem/ion_heap_shrink", 314, 3, fields_314},
    {"kmem/ion_heap_grow", 315, 3, fields_315},
    {"fence/fence_init", 316, 4, fields_316},
    {"fence/fence_destroy", 317, 4, fields_317},
    {"fence/fence_enable_signal", 318, 4, fields_318},
    {"fence/fence_signaled", 319, 4, fields_319},
    {"clk/clk_enable", 320, 1, fields_320},
    {"clk/clk_disable", 321, 1, fields_321},
    {"clk/clk_set_rate", 322, 2, fields_322},
    {"binder/binder_transaction_alloc_buf", 323, 4, fields_323},
    {"signal/signal_deliver", 324, 3, fields_324},
    {"signal/signal_generate", 325, 6, fields_325},
    {"oom/oom_score_adj_update", 326, 3, fields_326},
    {"mm_event/mm_event_record", 328, 4, fields_328},
    {"raw_syscalls/sys_enter", 329, 2, fields_329},
    {"raw_syscalls/sys_exit", 330, 2, fields_330},
    {"systrace/0", 331, 4, fields_331},
    {"power/gpu_frequency", 332, 2, fields_332},
    {"sde/tracing_mark_write", 333, 5, fields_333},
    {"oom/mark_victim", 334, 1, fields_334},
    {"ion/ion_stat", 335, 3, fields_335},
    {"kmem/ion_buffer_create", 336, 2, fields_336},
    {"kmem/ion_buffer_destroy", 337, 2, fields_337},
    {"scm/scm_call_start", 338, 3, fields_338},
    {"scm/scm_call_end", 339, 0, NULL},
    {"gpu_mem/gpu_mem_total", 340, 3, fields_340},
    {"thermal/thermal_temperature", 341, 4, fields_341},
    {"thermal/cdev_update", 342, 2, fields_342},
    {"cpuhp/cpuhp_exit", 343, 4, fields_343},
    {"cpuhp/cpuhp_multi_enter", 344, 4, fields_344},
    {"cpuhp/cpuhp_enter", 345, 4, fields_345},
    {"cpuhp/cpuhp_latency", 346, 4, fields_346},
    {"fastrpc/fastrpc_dma_stat", 347, 3, fields_347},
    {"dpu/tracing_mark_write", 348, 6, fields_348},
    {"g2d/tracing_mark_write", 349, 4, fields_349},
    {"mali/tracing_mark_write", 350, 4, fields_350},
    {"dmabuf_heap/dma_heap_stat", 351, 3, fields_351},
    {"cpuhp/cpuhp_pause", 352, 4, fields_352},
    {"sched/sched_pi_setprio", 353, 4, fields_353},
    {"sde/sde_evtlog", 354, 18, fields_354},
    {"sde/sde_perf_calc_crtc", 355, 8, fields_355},
    {"sde/sde_perf_crtc_update", 356, 12, fields_356},
    {"sde/sde_perf_set_qos_luts", 357, 6, fields_357},
    {"sde/sde_perf_update_bus", 358, 4, fields_358},
    {"synthetic/rss_stat_throttled", 359, 4, fields_359},
    {"net/netif_receive_skb", 360, 3, fields_360},
    {"net/net_dev_xmit", 361, 4, fields_361},
    {"sock/inet_sock_set_state", 362, 9, fields_362},
    {"tcp/tcp_retransmit_skb", 363, 7, fields_363},
    {"cros_ec/cros_ec_sensorhub_data", 364, 6, fields_364},
    {"net/napi_gro_receive_entry", 365, 19, fields_365},
    {"net/napi_gro_receive_exit", 366, 1, fields_366},
    {"skb/kfree_skb", 367, 3, fields_367},
    {"kvm/kvm_access_fault", 368, 1, fields_368},
    {"kvm/kvm_ack_irq", 369, 2, fields_369},
    {"kvm/kvm_age_hva", 370, 2, fields_370},
    {"kvm/kvm_age_page", 371, 4, fields_371},
    {"kvm/kvm_arm_clear_debug", 372, 1, fields_372},
    {"kvm/kvm_arm_set_dreg32", 373, 2, fields_373},
    {"kvm/kvm_arm_set_regset", 374, 2, fields_374},
    {"kvm/kvm_arm_setup_debug", 375, 2, fields_375},
    {"kvm/kvm_entry", 376, 1, fields_376},
    {"kvm/kvm_exit", 377, 3, fields_377},
    {"kvm/kvm_fpu", 378, 1, fields_378},
    {"kvm/kvm_get_timer_map", 379, 4, fields_379},
    {"kvm/kvm_guest_fault", 380, 4, fields_380},
    {"kvm/kvm_handle_sys_reg", 381, 1, fields_381},
    {"kvm/kvm_hvc_arm64", 382, 3, fields_382},
    {"kvm/kvm_irq_line", 383, 4, fields_383},
    {"kvm/kvm_mmio", 384, 4, fields_384},
    {"kvm/kvm_mmio_emulate", 385, 3, fields_385},
    {"kvm/kvm_set_guest_debug", 386, 2, fields_386},
    {"kvm/kvm_set_irq", 387, 3, fields_387},
    {"kvm/kvm_set_spte_hva", 388, 1, fields_388},
    {"kvm/kvm_set_way_flush", 389, 2, fields_389},
    {"kvm/kvm_sys_access", 390, 8, fields_390},
    {"kvm/kvm_test_age_hva", 391, 1, fields_391},
    {"kvm/kvm_timer_emulate", 392, 2, fields_392},
    {"kvm/kvm_timer_hrtimer_expire", 393, 1, fields_393},
    {"kvm/kvm_timer_restore_state", 394, 3, fields_394},
    {"kvm/kvm_timer_save_state", 395, 3, fields_395},
    {"kvm/kvm_timer_update_irq", 396, 3, fields_396},
    {"kvm/kvm_toggle_cache", 397, 3, fields_397},
    {"kvm/kvm_unmap_hva_range", 398, 2, fields_398},
    {"kvm/kvm_userspace_exit", 399, 1, fields_399},
    {"kvm/kvm_vcpu_wakeup", 400, 3, fields_400},
    {"kvm/kvm_wfx_arm64", 401, 2, fields_401},
    {"kvm/trap_reg", 402, 4, fields_402},
    {"kvm/vgic_update_irq_pending", 403, 3, fields_403},
    {"power/wakeup_source_activate", 404, 2, fields_404},
    {"power/wakeup_source_deactivate", 405, 2, fields_405},
    {"ufs/ufshcd_command", 406, 10, fields_406},
    {"ufs/ufshcd_clk_gating", 407, 2, fields_407},
    {"printk/console", 408, 1, fields_408},
    {"drm/drm_vblank_event", 409, 4, fields_409},
    {"drm/drm_vblank_event_delivered", 410, 3, fields_410},
    {"gpu_scheduler/drm_sched_job", 411, 6, fields_411},
    {"gpu_scheduler/drm_run_job", 412, 6, fields_412},
    {"gpu_scheduler/drm_sched_process_job", 413, 1, fields_413},
    {"dma_fence/dma_fence_init", 414, 4, fields_414},
    {"dma_fence/dma_fence_emit", 415, 4, fields_415},
    {"dma_fence/dma_fence_signaled", 416, 4, fields_416},
    {"dma_fence/dma_fence_wait_start", 417, 4, fields_417},
    {"dma_fence/dma_fence_wait_end", 418, 4, fields_418},
    {"f2fs/f2fs_iostat", 419, 23, fields_419},
    {"f2fs/f2fs_iostat_latency", 420, 28, fields_420},
    {"sched/sched_cpu_util_cfs", 421, 15, fields_421},
    {"v4l2/v4l2_qbuf", 422, 18, fields_422},
    {"v4l2/v4l2_dqbuf", 423, 18, fields_423},
    {"v4l2/vb2_v4l2_buf_queue", 424, 15, fields_424},
    {"v4l2/vb2_v4l2_buf_done", 425, 15, fields_425},
    {"v4l2/vb2_v4l2_qbuf", 426, 15, fields_426},
    {"v4l2/vb2_v4l2_dqbuf", 427, 15, fields_427},
    {"panel/dsi_cmd_fifo_status", 428, 2, fields_428},
    {"panel/dsi_rx", 429, 2, fields_429},
    {"panel/dsi_tx", 430, 3, fields_430},
    {"android_fs/android_fs_dataread_end", 431, 3, fields_431},
    {"android_fs/android_fs_dataread_start", 432, 7, fields_432},
    {"android_fs/android_fs_datawrite_end", 433, 3, fields_433},
    {"android_fs/android_fs_datawrite_start", 434, 7, fields_434},
    {"android_fs/android_fs_fsync_end", 435, 3, fields_435},
    {"android_fs/android_fs_fsync_start", 436, 5, fields_436},
    {"ftrace/funcgraph_entry", 437, 2, fields_437},
    {"ftrace/funcgraph_exit", 438, 5, fields_438},
    {"virtio_video/virtio_video_cmd", 439, 2, fields_439},
    {"virtio_video/virtio_video_cmd_done", 440, 2, fields_440},
    {"virtio_video/virtio_video_resource_queue", 441, 8, fields_441},
    {"virtio_video/virtio_video_resource_queue_done", 442, 8, fields_442},
    {"vmscan/mm_shrink_slab_start", 443, 11, fields_443},
    {"vmscan/mm_shrink_slab_end", 444, 7, fields_444},
    {"trusty/trusty_smc", 445, 4, fields_445},
    {"trusty/trusty_smc_done", 446, 1, fields_446},
    {"trusty/trusty_std_call32", 447, 4, fields_447},
    {"trusty/trusty_std_call32_done", 448, 1, fields_448},
    {"trusty/trusty_share_memory", 449, 3, fields_449},
    {"trusty/trusty_share_memory_done", 450, 5, fields_450},
    {"trusty/trusty_reclaim_memory", 451, 1, fields_451},
    {"trusty/trusty_reclaim_memory_done", 452, 2, fields_452},
    {"trusty/trusty_irq", 453, 1, fields_453},
    {"trusty/trusty_ipc_handle_event", 454, 3, fields_454},
    {"trusty/trusty_ipc_connect", 455, 3, fields_455},
    {"trusty/trusty_ipc_connect_end", 456, 3, fields_456},
    {"trusty/trusty_ipc_write", 457, 6, fields_457},
    {"trusty/trusty_ipc_poll", 458, 3, fields_458},
    {"trusty/trusty_ipc_read", 460, 2, fields_460},
    {"trusty/trusty_ipc_read_end", 461, 5, fields_461},
    {"trusty/trusty_ipc_rx", 462, 3, fields_462},
    {"trusty/trusty_enqueue_nop", 464, 3, fields_464},
    {"cma/cma_alloc_start", 465, 3, fields_465},
    {"cma/cma_alloc_info", 466, 10, fields_466},
    {"lwis/tracing_mark_write", 467, 5, fields_467},
    {"virtio_gpu/virtio_gpu_cmd_queue", 468, 9, fields_468},
    {"virtio_gpu/virtio_gpu_cmd_response", 469, 9, fields_469},
    {"mali/mali_KCPU_CQS_SET", 470, 5, fields_470},
    {"mali/mali_KCPU_CQS_WAIT_START", 471, 5, fields_471},
    {"mali/mali_KCPU_CQS_WAIT_END", 472, 5, fields_472},
    {"mali/mali_KCPU_FENCE_SIGNAL", 473, 5, fields_473},
    {"mali/mali_KCPU_FENCE_WAIT_START", 474, 5, fields_474},
    {"mali/mali_KCPU_FENCE_WAIT_END", 475, 5, fields_475},
    {"hyp/hyp_enter", 476, 0, NULL},
    {"hyp/hyp_exit", 477, 0, NULL},
    {"hyp/host_hcall", 478, 2, fields_478},
    {"hyp/host_smc", 479, 2, fields_479},
    {"hyp/host_mem_abort", 480, 2, fields_480},
    {"synthetic/suspend_resume_minimal", 481, 1, fields_481},
    {"mali/mali_CSF_INTERRUPT_START", 482, 3, fields_482},
    {"mali/mali_CSF_INTERRUPT_END", 483, 3, fields_483},
    {"samsung/tracing_mark_write", 484, 5, fields_484},
    {"binder/binder_command", 485, 1, fields_485},
    {"binder/binder_return", 486, 1, fields_486},
    {"perf_trace_counters/sched_switch_with_ctrs", 487, 23, fields_487},
    {"power/gpu_work_period", 488, 5, fields_488},
    {"rpm/rpm_status", 489, 2, fields_489},
    {"panel/panel_write_generic", 490, 6, fields_490},
    {"sched/sched_migrate_task", 491, 7, fields_491},
    {"dpu/dsi_cmd_fifo_status", 492, 2, fields_492},
    {"dpu/dsi_rx", 493, 2, fields_493},
    {"dpu/dsi_tx", 494, 4, fields_494},
    {"f2fs/f2fs_background_gc", 495, 4, fields_495},
    {"f2fs/f2fs_gc_begin", 496, 13, fields_496},
    {"f2fs/f2fs_gc_end", 497, 11, fields_497},
    {"fastrpc/fastrpc_dma_free", 498, 3, fields_498},
    {"fastrpc/fastrpc_dma_alloc", 499, 5, fields_499},
    {"fastrpc/fastrpc_dma_unmap", 500, 3, fields_500},
    {"fastrpc/fastrpc_dma_map", 501, 7, fields_501},
    {"google_icc_trace/google_icc_event", 502, 2, fields_502},
    {"google_irm_trace/google_irm_event", 503, 2, fields_503},
    {"power/device_pm_callback_start", 504, 5, fields_504},
    {"power/device_pm_callback_end", 505, 3, fields_505},
    {"thermal_exynos/thermal_exynos_acpm_bulk", 506, 11, fields_506},
    {"thermal_exynos/thermal_exynos_acpm_high_overhead", 507, 7, fields_507},
    {"dcvsh/dcvsh_freq", 508, 2, fields_508},
    {"kgsl/gpu_frequency", 509, 2, fields_509},
    {"mali/mali_PM_MCU_HCTL_CORES_DOWN_SCALE_NOTIFY_PEND", 510, 3, fields_510},
    {"mali/mali_PM_MCU_HCTL_CORES_NOTIFY_PEND", 511, 3, fields_511},
    {"mali/mali_PM_MCU_HCTL_CORE_INACTIVE_PEND", 512, 3, fields_512},
    {"mali/mali_PM_MCU_HCTL_MCU_ON_RECHECK", 513, 3, fields_513},
    {"mali/mali_PM_MCU_HCTL_SHADERS_CORE_OFF_PEND", 514, 3, fields_514},
    {"mali/mali_PM_MCU_HCTL_SHADERS_PEND_OFF", 515, 3, fields_515},
    {"mali/mali_PM_MCU_HCTL_SHADERS_PEND_ON", 516, 3, fields_516},
    {"mali/mali_PM_MCU_HCTL_SHADERS_READY_OFF", 517, 3, fields_517},
    {"mali/mali_PM_MCU_IN_SLEEP", 518, 3, fields_518},
    {"mali/mali_PM_MCU_OFF", 519, 3, fields_519},
    {"mali/mali_PM_MCU_ON", 520, 3, fields_520},
    {"mali/mali_PM_MCU_ON_CORE_ATTR_UPDATE_PEND", 521, 3, fields_521},
    {"mali/mali_PM_MCU_ON_GLB_REINIT_PEND", 522, 3, fields_522},
    {"mali/mali_PM_MCU_ON_HALT", 523, 3, fields_523},
    {"mali/mali_PM_MCU_ON_HWCNT_DISABLE", 524, 3, fields_524},
    {"mali/mali_PM_MCU_ON_HWCNT_ENABLE", 525, 3, fields_525},
    {"mali/mali_PM_MCU_ON_PEND_HALT", 526, 3, fields_526},
    {"mali/mali_PM_MCU_ON_PEND_SLEEP", 527, 3, fields_527},
    {"mali/mali_PM_MCU_ON_SLEEP_INITIATE", 528, 3, fields_528},
    {"mali/mali_PM_MCU_PEND_OFF", 529, 3, fields_529},
    {"mali/mali_PM_MCU_PEND_ON_RELOAD", 530, 3, fields_530},
    {"mali/mali_PM_MCU_POWER_DOWN", 531, 3, fields_531},
    {"mali/mali_PM_MCU_RESET_WAIT", 532, 3, fields_532},
    {"bcl_exynos/bcl_irq_trigger", 533, 9, fields_533},
    {"kgsl/adreno_cmdbatch_queued", 534, 5, fields_534},
    {"kgsl/adreno_cmdbatch_submitted", 535, 13, fields_535},
    {"kgsl/adreno_cmdbatch_sync", 536, 4, fields_536},
    {"kgsl/adreno_cmdbatch_retired", 537, 17, fields_537},
    {"pixel_mm/pixel_mm_kswapd_wake", 538, 1, fields_538},
    {"pixel_mm/pixel_mm_kswapd_done", 539, 4, fields_539},
    {"sched/sched_wakeup_task_attr", 540, 9, fields_540},
    {"devfreq/devfreq_frequency", 541, 5, fields_541},
    {"kprobes/kprobe_event", 542, 2, fields_542},
    {"cpm_trace/param_set_value_cpm", 543, 3, fields_543},
    {"fs/do_sys_open", 544, 3, fields_544},
    {"fs/open_exec", 545, 1, fields_545},
    {"block/block_io_start", 546, 8, fields_546},
    {"block/block_io_done", 547, 8, fields_547},
    {"mali/gpu_power_state", 548, 3, fields_548},
    {"dpu/disp_dpu_underrun", 549, 3, fields_549},
    {"dpu/disp_vblank_irq_enable", 550, 3, fields_550},
    {"timer/hrtimer_start", 551, 5, fields_551},
    {"timer/hrtimer_cancel", 552, 1, fields_552},
    {"timer/hrtimer_expire_entry", 553, 3, fields_553},
    {"timer/hrtimer_expire_exit", 554, 1, fields_554},
    {"timer/timer_start", 555, 7, fields_555},
    {"timer/timer_cancel", 556, 1, fields_556},
    {"timer/timer_expire_entry", 557, 4, fields_557},
    {"timer/timer_expire_exit", 558, 1, fields_558},
    {"irq_vectors/local_timer_entry", 559, 1, fields_559},
    {"irq_vectors/local_timer_exit", 560, 1, fields_560},
    {"dwc3/dwc3_alloc_request", 561, 8, fields_561},
    {"dwc3/dwc3_complete_trb", 562, 11, fields_562},
    {"dwc3/dwc3_ctrl_req", 563, 6, fields_563},
    {"dwc3/dwc3_ep_dequeue", 564, 8, fields_564},
    {"dwc3/dwc3_ep_queue", 565, 8, fields_565},
    {"dwc3/dwc3_event", 566, 3, fields_566},
    {"dwc3/dwc3_free_request", 567, 8, fields_567},
    {"dwc3/dwc3_gadget_ep_cmd", 568, 6, fields_568},
    {"dwc3/dwc3_gadget_ep_disable", 569, 9, fields_569},
    {"dwc3/dwc3_gadget_ep_enable", 570, 9, fields_570},
    {"dwc3/dwc3_gadget_generic_cmd", 571, 3, fields_571},
    {"dwc3/dwc3_gadget_giveback", 572, 8, fields_572},
    {"dwc3/dwc3_prepare_trb", 573, 11, fields_573},
    {"dwc3/dwc3_readl", 574, 4, fields_574},
    {"dwc3/dwc3_writel", 575, 4, fields_575},
    {"cma/cma_alloc_finish", 576, 6, fields_576},
    {"kmem/mm_alloc_contig_migrate_range_info", 577, 6, fields_577},
    {"hyp/host_ffa_call", 578, 7, fields_578},
    {"kmem/dmabuf_rss_stat", 579, 3, fields_579},
    {"hyp/iommu_idmap", 580, 3, fields_580},
    {"hyp/psci_mem_protect", 581, 2, fields_581},
    {"hypervisor/host_hcall", 582, 2, fields_582},
    {"hypervisor/host_smc", 583, 2, fields_583},
    {"hypervisor/hyp_exit", 584, 0, NULL},
    {"hypervisor/iommu_idmap", 585, 3, fields_585},
    {"hypervisor/psci_mem_protect", 586, 2, fields_586},
    {"hypervisor/host_mem_abort", 587, 2, fields_587},
    {"hypervisor/hyp_enter", 588, 0, NULL},
    {"hypervisor/iommu_idmap_complete", 589, 1, fields_589},
    {"hypervisor/vcpu_illegal_trap", 590, 1, fields_590},
    {"gpu_scheduler/drm_sched_job_add_dep", 591, 4, fields_591},
    {"gpu_scheduler/drm_sched_job_done", 592, 2, fields_592},
    {"gpu_scheduler/drm_sched_job_queue", 593, 7, fields_593},
    {"gpu_scheduler/drm_sched_job_run", 594, 7, fields_594},
    {"gpu_scheduler/drm_sched_job_unschedulable", 595, 4, fields_595},
    {"fwtp_ftrace/fwtp_perfetto_counter", 596, 5, fields_596},
    {"scsi/scsi_dispatch_cmd_error", 597, 13, fields_597},
    {"scsi/scsi_dispatch_cmd_timeout", 598, 16, fields_598},
    {"scsi/scsi_eh_wakeup", 599, 1, fields_599},
    {"fwtp_ftrace/fwtp_perfetto_slice", 600, 5, fields_600},
    {"power/gpu_power_state", 601, 2, fields_601},
    {"panel/gram_collision", 602, 2, fields_602},
    {"f2fs/f2fs_lock_elapsed_time", 603, 13, fields_603},
    {"sched/sched_group_tracker", 604, 4, fields_604},
    {"dpu/disp_frame_done_timeout", 605, 5, fields_605},
    {"dpu/disp_frame_start_timeout", 606, 4, fields_606},
    {"vmscan/mm_vmscan_memcg_reclaim_begin", 607, 3, fields_607},
    {"vmscan/mm_vmscan_memcg_reclaim_end", 608, 1, fields_608},
    {"dpu/disp_frame_done_missing", 609, 4, fields_609},
    {"dpu/disp_frame_start_missing", 610, 4, fields_610},
    {"panel/panel_settings_full", 611, 10, fields_611},
    {"panel/panel_settings_lite", 612, 5, fields_612},
    {"dpu/disp_dpu_line_underrun", 613, 3, fields_613},
    {"power/psci_domain_idle_exit", 614, 3, fields_614},
    {"power/psci_domain_idle_enter", 615, 3, fields_615},
    {"pixel_metrics/long_irq", 616, 3, fields_616},
    {"pixel_metrics/long_softirq", 617, 3, fields_617},
    {"unknown/gti_field_slice", 618, 2, fields_618},
    {"unknown/gti_field_counter", 619, 2, fields_619},
};
static const char *const packet_names[] = {
    [1] = "ftrace_events",
    [2] = "process_tree",
    [4] = "inode_file_map",
    [5] = "chrome_events",
    [6] = "clock_snapshot",
    [7] = "sys_stats",
    [9] = "process_stats",
    [11] = "track_event",
    [12] = "interned_data",
    [33] = "trace_config",
    [34] = "ftrace_stats",
    [35] = "trace_stats",
    [37] = "profile_packet",
    [38] = "battery",
    [39] = "android_log",
    [40] = "power_rails",
    [43] = "process_descriptor",
    [44] = "thread_descriptor",
    [45] = "system_info",
    [46] = "trigger",
    [47] = "packages_list",
    [48] = "chrome_benchmark_metadata",
    [49] = "perfetto_metatrace",
    [51] = "chrome_metadata",
    [52] = "gpu_counter_event",
    [53] = "gpu_render_stage_event",
    [54] = "streaming_profile_packet",
    [56] = "heap_graph",
    [57] = "graphics_frame_event",
    [59] = "trace_packet_defaults",
    [60] = "track_descriptor",
    [61] = "module_symbols",
    [62] = "vulkan_memory_event",
    [63] = "gpu_log",
    [64] = "deobfuscation_mapping",
    [65] = "vulkan_api_event",
    [66] = "perf_sample",
    [67] = "cpu_info",
    [68] = "smaps_packet",
    [69] = "service_event",
    [70] = "initial_display_state",
    [71] = "gpu_mem_total_event",
    [72] = "extension_descriptor",
    [73] = "memory_tracker_snapshot",
    [74] = "streaming_allocation",
    [75] = "streaming_free",
    [76] = "frame_timeline_event",
    [77] = "android_energy_estimation_breakdown",
    [78] = "ui_state",
    [82] = "translation_table",
    [83] = "android_game_intervention_list",
    [84] = "statsd_atom",
    [86] = "android_system_property",
    [89] = "trace_uuid",
    [90] = "track_event_range_of_interest",
    [91] = "entity_state_residency",
    [95] = "etw_events",
    [99] = "v8_js_code",
    [100] = "v8_internal_code",
    [101] = "v8_wasm_code",
    [102] = "v8_reg_exp_code",
    [103] = "v8_code_move",
    [107] = "remote_clock_sync",
    [109] = "chrome_trigger",
    [110] = "pixel_modem_events",
    [111] = "pixel_modem_token_database",
    [113] = "clone_snapshot_trigger",
    [115] = "kernel_wakelock_data",
    [117] = "generic_kernel_task_state_event",
    [118] = "generic_kernel_cpu_freq_event",
    [119] = "cpu_per_uid_data",
    [120] = "generic_kernel_task_rename_event",
    [122] = "generic_kernel_process_tree",
    [123] = "user_list",
    [124] = "trace_provenance",
    [125] = "protovms",
    [126] = "trace_attributes",
    [127] = "android_aflags",
    [128] = "gpu_info",
    [129] = "generic_gpu_frequency_event",
    [130] = "interrupt_info",
    [131] = "art_process_metadata",
    [132] = "journald_event",
    [134] = "concurrent_session_event",
    [135] = "stack_sample",
    [138] = "recovered_trace_info",
    [139] = "experimental_tracing_v2_producer_stats",
    [140] = "memcg_stats",
    [141] = "authoritative_trigger",
    [900] = "for_testing",
};
// NOLINTEND
