## Saving

save-damaged = Không đọc được ván đã lưu nên đã bắt đầu ván mới.
save-newer = Ván đã lưu thuộc bản Minestone mới hơn nên đã bắt đầu ván mới.
recovered = Không đọc được ván đã lưu nên đã dùng bản sao của thẻ này.
parted = Một thẻ khác đã chơi tiếp ván này theo cách khác, nên giờ có hai ván. Cả hai đều có trong Lịch sử.
at-risk = Trình duyệt có thể xóa các ván của bạn: Safari làm vậy sau bảy ngày không truy cập. Để giữ lại, hãy cài Minestone hoặc thêm vào Màn hình chính, hoặc xuất bản sao lưu.

## The database

archive-blocked = Trình duyệt chặn bộ nhớ nên không thể lưu lịch sử.
archive-full = Bộ nhớ trình duyệt đã đầy.
archive-damaged = Một phần lịch sử đã lưu bị hỏng và không đọc được.
archive-newer = Lịch sử được ghi bởi phiên bản Minestone mới hơn. Hãy tải lại trang.
archive-busy = Lịch sử không phản hồi: có thể thẻ khác đang cập nhật nó. Hãy đóng các thẻ Minestone khác rồi tải lại.

## Unfinished games

unfinished-title = Ván chưa xong
unfinished-abandoned = Đã bỏ dở ({ $count })
unfinished-continue = Chơi tiếp
unfinished-on-the-board = Đang trên bàn
unfinished-unreadable = Ván không đọc được
unfinished-delete = Xóa ván này
unfinished-show-more = Xem thêm
unfinished-really-delete = Xóa
unfinished-finished = Ván đã xong
not-here = Ván đó không có trong trình duyệt này. Địa chỉ của một ván chỉ dùng được ở nơi đã chơi; muốn gửi đi, hãy dùng Chia sẻ.
export-csv = Xuất tất cả ra CSV
filter-result = Kết quả
filter-any = Tất cả
filter-from = Từ ngày
filter-until = Đến ngày
filter-no-match = Không có ván nào khớp bộ lọc.
sitting-title = Buổi này: thắng { $won }/{ $games }
sitting-won = Thắng
sitting-lost = Thua
sitting-drawn = Hòa
sitting-played = Hai người chơi
